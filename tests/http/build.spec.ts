import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { BUILD_LOG } from '@/ops/tasks/build.js';
import { blankSettings } from '@/tests/support/blank-settings';

test('the build ends well, and warns only of the name middleware.ts', () => {
  const printed = readFileSync(BUILD_LOG, 'utf8');
  expect(printed).toContain('Compiled successfully');
  expect(printed.split('\n').filter((line) => /⚠|⨯|warn|deprecat|caution|error/i.test(line))).toEqual([
    expect.stringContaining('"middleware" file convention is deprecated'),
  ]);
});

test('on Vercel, the build is refused without a database server and a secret', () => {
  const env = { ...process.env, ...blankSettings, VERCEL: '1' };
  expect(spawnSync(process.execPath, ['ops/tasks/task.js', 'build'], { env, encoding: 'utf8' })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/DATABASE_URL must be set on Vercel.*AUTH_SECRET must be set on Vercel/s),
  });
});
