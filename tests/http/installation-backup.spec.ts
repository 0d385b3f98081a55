import { readdirSync, readFileSync } from 'node:fs';
import { expense } from '@/tests/support/assistant';
import { runCommand } from '@/tests/support/command';
import { fetcher, signIn, signUp } from '@/tests/support/http-user';
import { scratchDatabase } from '@/tests/support/scratch-database';
import { expect, test } from '@/tests/support/test';

const list = async (fetch) => (await fetch('/api/v1/transactions')).json();

// With TEST_DATABASE_URL, this is the move from the embedded database to a server.
test('a backup of a running embedded installation comes back whole on another database', async ({ launch }) => {
  test.slow();
  const [embedded, target] = await Promise.all([scratchDatabase(''), scratchDatabase()]);
  const old = await launch({ ...embedded.settings, BACKUP_DAYS: '7' });
  const [first, second] = [await signUp(old.url), await signUp(old.url)];
  const { id } = await (await first.fetch('/api/v1/transactions', { json: expense({ description: 'قهوة' }) })).json();
  await second.fetch('/api/v1/transactions', { json: expense({ description: 'نان' }) });
  const before = await list(first.fetch);

  const file = `${embedded.settings.DATA_DIR}/moving.jsonl.gz`;
  expect(await runCommand(['backup', file], old.settings)).toEqual({ code: 0, output: expect.stringContaining(file) });
  expect((await runCommand(['backup', file], old.settings)).output).toContain('already exists');
  expect((await runCommand(['restore', file, '--replace'], old.settings)).output).toContain('Stop it first');
  await old.stop();
  expect(readdirSync(`${embedded.settings.DATA_DIR}/backups`)).toEqual([expect.stringMatching(/^daily-/)]);

  expect(await runCommand(['restore', file], target.settings)).toMatchObject({ code: 0 });
  expect(await runCommand(['restore', file], target.settings)).toEqual({
    code: 1,
    output: expect.stringContaining('already has users'),
  });
  expect(await runCommand(['restore', file, '--replace'], target.settings)).toMatchObject({ code: 0 });
  expect(readdirSync(`${target.settings.DATA_DIR}/backups`)).toEqual([expect.stringMatching(/^before-restore-/)]);

  const secretOf = ({ settings }) => readFileSync(`${settings.DATA_DIR}/auth-secret`, 'utf8');
  expect(secretOf(target)).toBe(secretOf(embedded));

  const moved = await launch(target.settings);
  const fetch = fetcher(moved.url, { cookie: await signIn(moved.url, first) });
  expect(await list(fetch)).toEqual(before);
  const added = await fetch('/api/v1/transactions', { json: expense({ description: 'after the move' }) });
  expect((await added.json()).id).toBe(id + 2);

  await moved.kill();
  await Promise.all([embedded.remove(), target.remove()]);
});
