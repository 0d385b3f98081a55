import { mkdir, mkdtemp, rm, utimes, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { beforeEach, expect, test } from 'vitest';
import { lockFolder } from './folder-lock';

let folder = '';
beforeEach(async () => {
  // Longer than a socket's path may be.
  folder = await mkdtemp(`${tmpdir()}/daftar-${'long '.repeat(30)}`);
  return () => rm(folder, { recursive: true });
});

test('of many that start together, one gets the folder', async () => {
  const locks = await Promise.all(Array.from({ length: 5 }, () => lockFolder(folder)));
  expect(locks.filter(Boolean)).toHaveLength(1);
  locks.find(Boolean).close();
});

test('takes over from a process that died while it was starting', async () => {
  await writeFile(`${folder}/database.sock`, '');
  await mkdir(`${folder}/starting.lock`);
  await utimes(`${folder}/starting.lock`, 0, 0);
  const lock = await lockFolder(folder);
  expect(lock.listening).toBe(true);
  lock.close();
});
