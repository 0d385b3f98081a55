import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { toMinor } from '@/lib/money/decimal';
import { expectManifestAnswer, FIXTURES, fixture, read, samplesIn } from '@/tests/support/statements';

/** Other projects' test files, which their licences keep out of this repository. */
const PUBLIC = join(import.meta.dirname, '../../../shared/statements/public');

for (const folder of [FIXTURES, PUBLIC].filter(existsSync)) {
  describe(folder === FIXTURES ? 'our samples' : 'public samples', () => {
    test.each(samplesIn(folder))('$file gives its manifest’s answer', (sample) => expectManifestAnswer(sample, folder));
  });
}

describe('layouts of banks and apps', () => {
  const layouts = fixture('layouts.txt')
    .toString()
    .split(/^== /m)
    .slice(1)
    .map((block) => {
      const [heading, ...lines] = block.split('\n');
      const [name, currency, answer, text] = heading.split(' | ');
      return { name, currency, answer, text, file: lines.join('\n') };
    });

  test.each(layouts)('$name', async ({ currency, answer, text, file }) => {
    if (!text) return expect(read(file, currency)).rejects.toMatchObject({ problem: answer });
    const { rows } = await read(file, currency);
    const expected = answer.split(', ').map((row) => row.split(' '));
    expect(rows.map(({ date, amount }) => [date, amount])).toEqual(
      expected.map(([date, amount]) => [date, toMinor(amount, currency)]),
    );
    expect(rows.map((row) => row.description).join()).toContain(text);
  });
});
