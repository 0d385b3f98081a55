// @vitest-environment jsdom
import { describe, expect, test } from 'vitest';
import { messageDirection } from './direction';
import { markdownView } from './markdown-view';

function render(text, { unfinished = false, around = 'ltr' } = {}) {
  const root = document.createElement('div');
  markdownView(root, around)(text, unfinished);
  return root;
}
const inline = (text, options) =>
  render(text, options).firstElementChild?.innerHTML.replace(/<\/?bdo[^>]*>/g, '') ?? '';
const all = (root, selector, read = (element) => element.textContent) => [...root.querySelectorAll(selector)].map(read);

describe('emphasis', () => {
  test.each([
    ['**a** *b* _c_ __d__ ~~e~~', '<strong>a</strong> <em>b</em> <em>c</em> <strong>d</strong> <del>e</del>'],
    ['***a***', '<em><strong>a</strong></em>'],
    ['***a** b* and **c *d***', '<em><strong>a</strong> b</em> and <strong>c <em>d</em></strong>'],
    ['و**50 ريال** و*تقريبا*', 'و<strong>50 ريال</strong> و<em>تقريبا</em>'],
    ['**Total:**50', '<strong>Total:</strong>50'],
    ['**Total: **50', '<strong>Total:</strong> 50'],
    ['**کتاب\u200c**ها', '<strong>کتاب</strong>\u200cها'],
    ['**1234** and **5678**', '<strong>1234</strong> and <strong>5678</strong>'],
    ['**UBER *TRIP**', '<strong>UBER *TRIP</strong>'],
    ['**card ****1234**', '<strong>card ****1234</strong>'],
    ['**card ***1234**', '<strong>card ***1234</strong>'],
    ['******1234**', '<strong>****1234</strong>'],
    ['card **1234 paid **50**', 'card **1234 paid <strong>50</strong>'],
    ['card **1234، و**50 ريال**', 'card **1234، و<strong>50 ريال</strong>'],
    [
      '**1500 SAR went on food and drink in all of July**',
      '<strong>1500 SAR went on food and drink in all of July</strong>',
    ],
    ['The *Food and Drink category* rose', 'The <em>Food and Drink category</em> rose'],
    ['Open *Food and Drink*', 'Open <em>Food and Drink</em>'],
    ['50 SAR *Not yet cleared*', '50 SAR <em>Not yet cleared</em>'],
    ['VAT *included* in *500 SAR*', 'VAT <em>included</em> in <em>500 SAR</em>'],
    ['*paid to UBER *TRIP today*', '<em>paid to UBER *TRIP today</em>'],
    ['کارت **1234 مبلغ ** ۵۰ ریال **', 'کارت **1234 مبلغ <strong>۵۰ ریال</strong>'],
    ['card **1234 was used for ** coffee **', 'card **1234 was used for <strong>coffee</strong>'],
    ['**1500 ريال ** في', '<strong>1500 ريال</strong> في'],
    ['**two\nlines**', '<strong>two<br>lines</strong>'],
    ['**never closed', '<strong>never closed</strong>'],
    ['\\*a\\* `** b **`', '*a* <code dir="ltr">** b **</code>'],
  ])('%j', (text, html) => expect(inline(text)).toBe(html));

  test.each([...' \t\u00a0\u1680\u2002\u2003\u2009\u200a\u202f\u205f\u3000\u200c'])('spaced bold with %j', (gap) => {
    const bold = `**${gap}متن${gap}**`;
    const root = render(`${bold} و ${bold}\n\n- ${bold}\n\n> ${bold}\n\n| ${bold} |\n|---|\n| ${bold} |\n\n# ${bold}`);
    expect(all(root, 'strong')).toEqual(Array(7).fill('متن'));
    expect(root.textContent).not.toContain('*');
  });
});

test.each([
  '$750 and $20',
  '10~20, 30~40',
  '10~~20, 30~~40',
  '5 * 3 and 2 * 4',
  '5*3 and 2*4',
  '2 ** 3 and 4 ** 2',
  'card ****1234 and card ****5678',
  'card ***1234 and card ***5678',
  'card 6037******1234 and 1234 **** **** 5678',
  'UBER *TRIP and PAYPAL*SHOP and SQ *Cafe',
  'card **1234',
  'card **1234 paid 50, and card **5678 paid 20 on the first of July',
  'البطاقة **١٢٣٤ دفعت ٥٠',
  'Uber *Trip',
  'Google *YouTube and Amazon.com *Prime and PAYPAL *steam',
  'UBER *TRIP 50 plus fee*',
  'Uber *Trip cost 50 plus a fee*',
  'card *1234 was charged a fee*',
  'a<b and c>d',
  'AT&T in my_savings_account',
  'about ~50 or ~60',
  '(5+2)*(3+1)*2',
  'قیمت*تعداد و قیمت*تعداد',
  'بطاقة 1234** و 5678**',
])('money text survives, also while it streams: %s', (text) => {
  expect(render(text).textContent).toBe(text);
  for (let end = 1; end <= text.length; end += 1) {
    const step = render(text.slice(0, end), { unfinished: true });
    expect(step.textContent).toBe(text.slice(0, step.textContent.length));
    expect(step.querySelector('em, strong, del')).toBeNull();
  }
  const longer = `${text} as the bank wrote it down`;
  expect(render(longer, { unfinished: true }).textContent).toBe(longer);
});

describe('hostile text', () => {
  test.each([
    '<img src=x onerror=alert(1)>',
    '<script>alert(1)</script>',
    '<div onclick="alert(1)">hi</div>',
    '<!-- note',
    '[1]: note',
  ])('%s shows as text', (text) => {
    const root = render(`${text}\n\n| a |\n|---|\n| ${text} |`);
    expect(all(root, 'p, td')).toEqual([text, text]);
    expect(root.querySelector('p *, td *')).toBeNull();
  });

  test('an image is never loaded', () => {
    expect(inline('![receipt](https://example.com/?balance=5)')).toBe('receipt');
  });

  test.each(['javascript:alert(1)', 'data:text/html,x', '/api/v1/export', 'java&#115;cript:x'])(
    'a link to %s is only its label',
    (href) => expect(inline(`[here](${href})`)).toBe('here'),
  );

  test('a link opens apart and shows where it leads', () => {
    const root = render(
      '[bank.com](https://evil.example/a?b=1&c=2) https://bank.com@evil.example https://ok.example/x',
    );
    expect(all(root, 'a', (a) => `${a.target} ${a.rel}`)).toEqual(Array(3).fill('_blank noopener noreferrer'));
    expect(root.querySelector('a').href).toBe('https://evil.example/a?b=1&c=2');
    expect(all(root, '.md-host')).toEqual(['(evil.example)', '(evil.example)']);
  });
});

describe('blocks', () => {
  test('headings are h3 or h4', () => {
    const root = render('# a\n## b\n### c\n#### d\n###### e\n\nf\n===');
    expect(all(root, ':scope > *', (element) => element.localName)).toEqual(['h3', 'h3', 'h3', 'h4', 'h4', 'h3']);
  });

  test('code is left alone', () => {
    expect(all(render('```js\n** a ** <b> &amp;\n| x |\n```'), 'pre[dir=ltr] code')).toEqual([
      '** a ** <b> &amp;\n| x |',
    ]);
  });

  test('lists keep their start, nesting and boxes', () => {
    const root = render('3. a\n   - b\n4. c\n\n- [x] d\n\n- [ ] e');
    expect(root.querySelector('ol').start).toBe(3);
    expect(all(root, 'ol ul p, :scope > ul p')).toEqual(['b', '☑ d', '☐ e']);
  });

  test('each block takes its own direction', () => {
    const text = 'Netflix هو أكبر مصروف\n\nYou spent it at مطعم\n\n- قهوة\n- tea\n\n| Date |\n|---|\n| أمس |\n\n50 SAR';
    const root = render(text, { around: 'rtl' });
    expect(all(root, ':scope > *', (element) => element.dir)).toEqual(['rtl', 'ltr', 'rtl', 'ltr', 'rtl']);
  });

  test('signs, dates and ranges stay left to right', () => {
    const root = render('الرصيد -1,250.50 في ٢٠٢٦-٠٧-٠٣ بين 10~20 و 45 US$ &#1234;');
    expect(all(root, 'bdo[dir=ltr]')).toEqual(['-1,250.50', '٢٠٢٦-٠٧-٠٣', '10~20', 'US$']);
  });

  test.each([
    '6037 9911 2233 4455',
    '۶۰۳۷-****-****-۱۲۳۴',
    '****1234',
    '+966 50 123 4567',
    '۰۹۱۲ ۳۴۵ ۶۷۸۹',
    '-SAR 50',
    '$-5',
  ])('%s stays left to right as a whole', (figure) =>
    expect(all(render(`الرقم ${figure} هنا \`${figure}\``), 'bdo')).toEqual([figure]),
  );

  test('a sign before bold stays with its number', () => {
    expect(all(render('الرصيد -**50** ريال'), 'strong bdo')).toEqual(['-50']);
  });

  test('a list may be numbered in Eastern digits', () => {
    const root = render('هزینه\u200cها:\n۱. قهوه\n۲. **چای**\n\n٣) شاي\n\n۱۴۰۵. سال');
    expect(all(root, 'ol', (list) => `${list.start} ${list.className}`)).toEqual(['1 md-persian', '3 md-arabic']);
    expect(all(root, 'li')).toEqual(['قهوه', 'چای', 'شاي']);
    expect(all(root, ':scope > p')).toEqual(['هزینه\u200cها:', '۱۴۰۵. سال']);
  });

  test('dashes under a sentence are a rule', () => {
    expect(all(render('Total 50\n---\nnext'), '*', (element) => element.localName)).toEqual(['p', 'hr', 'p']);
  });

  test('Arabic punctuation ends a bare address', () => {
    const root = render('زر https://a.example/x، ثم');
    expect([root.querySelector('a').href, root.textContent]).toEqual([
      'https://a.example/x',
      'زر https://a.example/x، ثم',
    ]);
  });

  test('a long reply keeps every block in order, and its early elements', () => {
    const words = Array.from({ length: 40 }, (_word, index) => `word${index}`);
    const root = document.createElement('div');
    const show = markdownView(root, 'ltr');
    show(words.slice(0, 20).join('\n\n'), true);
    const early = [...root.querySelectorAll('p')];
    show(words.join('\n\n'), false);
    expect(all(root, 'p')).toEqual(words);
    expect(early.filter((element) => root.contains(element))).toHaveLength(20);
    expect(root.innerHTML).toBe(render(words.join('\n\n')).innerHTML);
  });
});

test.each([
  ['| a | b |\n|---|---|\n| x | y | 50 |', ['a', 'b', 'x', 'y | 50'], []],
  ['| a | b |\n|---|---|\n| `x|y` | u \\| v |', ['a', 'b', 'x|y', 'u | v'], []],
  ['| a | b |\n|---|---|\n| Joe`s | Al`s |\n| | 2 |\n| 3 |', ['a', 'b', 'Joe`s', 'Al`s', '', '2', '3', ''], []],
  ['Rows:\n| a | b | c |\n|---|---|\n| 1 | 2 | 3 |', ['a', 'b', 'c', '1', '2', '3'], ['Rows:']],
  ['| a | b |\n|—|—|\n| 1 | 2 |', ['a', 'b', '1', '2'], []],
  ['a | b\n--- | ---\n1 | 2\nTotal is 5', ['a', 'b', '1', '2'], ['Total is 5']],
  ['> | a |\n> |---|\n> | 1 |\n\n- x\n  | b |\n  |---|\n  | 2 |', ['a', '1', 'b', '2'], ['x']],
])('a table as models type it loses nothing: %j', (text, cells, paragraphs) => {
  const root = render(text);
  expect([all(root, 'th, td'), all(root, 'p')]).toEqual([cells, paragraphs]);
});

test.each([
  ['كم صرفت في Starbucks Coffee', 'ltr', 'rtl'],
  ['Netflix 50 ريال', 'rtl', 'rtl'],
  ['DELETE THE LAST ONE!', 'rtl', 'ltr'],
  ['add 50 for قهوة today', 'ltr', 'ltr'],
  ['50', 'rtl', 'rtl'],
])('the message %j, in an interface that is %s, runs %s', (message, around, direction) => {
  expect(messageDirection(message, around)).toBe(direction);
});

describe('unfinished text', () => {
  test.each([
    ['a **bo', 'a <strong>bo</strong>'],
    ['و**1,500 ري', 'و<strong>1,500 ري</strong>'],
    ['و**1500 ري', 'و'],
    ['و**1500 ريال** في', 'و<strong>1500 ريال</strong> في'],
    ['see [![the ba', 'see the ba'],
    ['see [![the bank](a.png)](https://exa', 'see the bank'],
    ['a ** bo *', 'a <strong>bo</strong>'],
    ['a `co', 'a <code dir="ltr">co</code>'],
    ['see [the ba', 'see the ba'],
    ['see [the bank](https://exa', 'see the bank'],
    ['a\n| Date | Amo', 'a'],
    ['a\n| Date | Amount |\n|--', 'a'],
    ['a\n-', 'a'],
    ['a\n۱.', 'a'],
    ['a !', 'a'],
    ['a <htt', 'a'],
    ['في 2026 ** 750 ري', 'في 2026 <strong>750 ري</strong>'],
    ['a\n```j', 'a'],
    ['```js\nlet a\n``', '<code><span>let a</span></code>'],
  ])('%j', (text, html) => expect(inline(text, { unfinished: true })).toBe(html));

  test('a block that starts with a name in the other script never turns around', () => {
    const text = 'Google Play هو أكبر مصروف';
    for (let end = 1; end <= text.length; end += 1) {
      expect(render(text.slice(0, end), { unfinished: true, around: 'rtl' }).firstElementChild.dir).toBe('rtl');
    }
  });

  test('a row appears whole, and leaves every earlier element alone', () => {
    const root = document.createElement('div');
    const show = markdownView(root, 'ltr');
    const text = 'Intro\n\n| a | b |\n|---|---|\n| 1 | 2 |\n';
    show(text, true);
    const observer = new MutationObserver(() => {});
    observer.observe(root, { subtree: true, childList: true, characterData: true, attributes: true });
    show(`${text}| 3 | 4`, true);
    expect(observer.takeRecords()).toEqual([]);
    show(`${text}| 3 | 45 |`, true);
    const changes = observer
      .takeRecords()
      .map((record) => [record.addedNodes[0].textContent, record.removedNodes.length]);
    expect(changes).toEqual([['345', 0]]);
  });

  test('text that is replaced, not extended, is drawn afresh', () => {
    const root = document.createElement('div');
    const show = markdownView(root, 'ltr');
    show('one\n\ntwo\n\nthree\n', true);
    show('four', false);
    expect(root.innerHTML).toBe(render('four').innerHTML);
  });
});
