import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'vitest';
import { expectManifestAnswer, FIXTURES, samplesIn } from '@/tests/support/statements';

/** Other projects' test files, which their licences keep out of this repository. */
const PUBLIC = join(import.meta.dirname, '../../../shared/statements/public');

for (const folder of [FIXTURES, PUBLIC].filter(existsSync)) {
  describe(folder === FIXTURES ? 'our samples' : 'public samples', () => {
    test.each(samplesIn(folder))('$file gives its manifest’s answer', (sample) => expectManifestAnswer(sample, folder));
  });
}
