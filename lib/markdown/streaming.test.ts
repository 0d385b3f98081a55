// @vitest-environment jsdom
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { markdownView } from './markdown-view';

const RUNS = { seed: 20270103, numRuns: 40 };
const some = (part, gap, maxLength = 3) => fc.array(part, { minLength: 1, maxLength }).map((parts) => parts.join(gap));

const words = some(
  fc.constantFrom('coffee', 'rent', 'قهوة', 'ريال', 'می\u200cشود', '50', '1500', '1,250.75', '۱۲٬۰۰۰', '😀'),
  ' ',
);
const wrapped = (open, close = open) => words.map((text) => open + text + close);
const line = some(
  fc.oneof(
    words,
    ...['**', '*', '_', '***', '`', '~~'].map((mark) => wrapped(mark)),
    wrapped('** ', '\u200c **'),
    wrapped('[', '](https://example.com/a_(b))'),
    wrapped('![', '](https://example.com/a.png)'),
    wrapped('[![', '](https://example.com/a.png)](https://example.com)'),
    wrapped('**[![*', '*](a.png) and rent](https://example.com)**'),
    wrapped('**[', '](https://example.com)**'),
  ),
  ' and ',
);
const row = fc.tuple(line, words).map((cells) => `| ${cells.join(' | ')} |`);
const lines = (prefix) =>
  some(
    line.map((text) => prefix + text),
    '\n',
  );
const block = fc.oneof(
  lines(''),
  lines('- '),
  lines('12. '),
  lines('۲. '),
  lines('> '),
  line.map((text) => `## ${text}`),
  fc.tuple(lines('1. '), lines('   * ')).map((parts) => parts.join('\n')),
  some(words, '\n').map((code) => `\`\`\`text\n${code}\n\`\`\``),
  fc
    .tuple(fc.constantFrom('', 'Rows:\n'), row, some(row, '\n'))
    .map(([intro, head, body]) => `${intro}${head}\n|:--|--:|\n${body}`),
  fc.constant('---'),
);
const wellFormed = some(block, '\n\n', 4);

const NOISE = [
  ...'*_~`|-[]()<>#\\!&= \n\n\n\tا1a',
  '**',
  '\n\n',
  '\r\n',
  '```',
  '- ',
  '1. ',
  '۱. ',
  '> ',
  '    ',
  '|---|',
  'http://a.b',
];
const noise = fc.array(fc.constantFrom(...NOISE), { maxLength: 80, size: 'max' }).map((parts) => parts.join(''));
const chunkSizes = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1 });

function fresh(text, unfinished = false) {
  const root = document.createElement('div');
  markdownView(root, 'rtl')(text, unfinished);
  return root;
}

function stream(text, sizes, eachStep) {
  const root = document.createElement('div');
  const show = markdownView(root, 'rtl');
  for (let end = 0, step = 0; end < text.length; step += 1) {
    end += sizes[step % sizes.length];
    show(text.slice(0, end), true);
    eachStep?.(root);
  }
  show(text, false);
  eachStep?.(root);
  return root;
}

test('wherever chunks are cut, no step shows a stray mark or takes back what it showed', () => {
  fc.assert(
    fc.property(wellFormed, chunkSizes, (text, sizes) => {
      let shown = '';
      let tags = '';
      const root = stream(text, sizes, (step) => {
        const now = step.textContent.replaceAll(' (example.com)', '').trimEnd();
        const blocks = [...step.children].map((element) => element.localName).join();
        expect(now).not.toMatch(/[*_~`|#>[\]()-]|\p{Surrogate}/u);
        expect(now.slice(0, shown.length)).toBe(shown);
        expect(blocks.slice(0, tags.length)).toBe(tags);
        [shown, tags] = [now, blocks];
      });
      expect(root.innerHTML).toBe(fresh(text).innerHTML);
    }),
    RUNS,
  );
});

test('any text at all ends equal to a fresh render', () => {
  fc.assert(
    fc.property(noise, chunkSizes, (text, sizes) => {
      expect(stream(text, sizes).innerHTML).toBe(fresh(text).innerHTML);
    }),
    { ...RUNS, numRuns: RUNS.numRuns * 4 },
  );
});

test.each(['', '```\n'])(
  'a very long block, opened by %j, ends equal to a fresh render and loses nothing',
  (opening) => {
    const text = opening + Array.from({ length: 500 }, (_line, index) => `Line **${index}** of many 😀`).join('\n');
    const root = stream(text, [997]);
    expect(root.innerHTML).toBe(fresh(text).innerHTML);
    expect(root.textContent.match(/Line \**\d+\** of many 😀/gu)).toHaveLength(500);
    expect(root.querySelectorAll('strong')).toHaveLength(opening ? 0 : 500);
  },
);

// Recursing once per mark would overflow the stack. How the time grows is a row of the browser benchmark.
test.each(['*a ', '**a* ', '[', '[a](', '![[', '`a``', '> ', '- ', '1.', '<a ', '|', '\\', ' ', '&a', 'www.a_', 'a@'])(
  'a flood of %j is drawn, and the text after it too',
  (unit) => {
    const text = `${unit.repeat(12_000 / unit.length)}x\n\nThe end`;
    expect(fresh(text.slice(0, -9), true).querySelector('script, img')).toBeNull();
    expect(fresh(text).lastElementChild.textContent).toBe('The end');
  },
);

test.each([
  ['card **1234 paid 50 for tea', 'card **1234 paid 50 for tea'],
  ['UBER *TRIP', 'UBER *TRIP'],
  ['card *1234', 'card *1234'],
  ['Total **1500 SAR**', 'Total 1500 SAR'],
  ['Total **12', 'Total 12'],
  ['Total **12.50*', 'Total 12.50'],
  ['Total **', 'Total'],
  ['A fee*\n\n- ', 'A fee*'],
  ['Paid to AT&T', 'Paid to AT&T'],
  ['Total:\n\n1500', 'Total:1500'],
  ['Tea 5 | Rent 900', 'Tea 5 | Rent 900'],
  ['Tea 5 | Rent 900\n', 'Tea 5 | Rent 900'],
  ['Rent [July](paid late, in cash', 'Rent [July](paid late, in cash'],
  ['See [the bank](https://exam', 'See the bank'],
  ['Rows:\n| Date | **Amo', 'Rows:DateAmo'],
  ['| Date | Amount |\n|--', 'DateAmount'],
  ['| a | b |\n|---|---|\n| fee* | **12.', 'abfee*12.'],
  ['a | b\n--- | ---\n1 | 2', 'ab12'],
  ['| a | b |\n|---|---|\n| 1 | 2 |\nTotal is **3', 'ab12Total is 3'],
])('a reply cut off at %j keeps its words', (text, shown) => {
  expect(fresh(text, 'cut').textContent.trim()).toBe(shown);
});

test('wherever a reply is cut off, it shows every word that arrived, as a fresh render would', () => {
  const figures = (text) => text.match(/[\p{sc=Arabic}\p{Nd}]|coffee|rent/gu)?.join('') ?? '';
  fc.assert(
    fc.property(wellFormed, fc.nat(), (whole, place) => {
      const text = whole.slice(0, place % whole.length);
      const root = document.createElement('div');
      const show = markdownView(root, 'rtl');
      show(text, true);
      show(text, 'cut');
      expect(root.innerHTML).toBe(fresh(text, 'cut').innerHTML);
      expect(figures(root.textContent)).toBe(figures(fresh(text).textContent));
      // Only a mark before three or four digits may be a card's.
      if (!text.includes('150')) expect(root.textContent).not.toMatch(/[*_~`|#>[\]]|\p{Surrogate}/u);
    }),
    { ...RUNS, numRuns: RUNS.numRuns * 4 },
  );
});
