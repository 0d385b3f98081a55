import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

/** Runs Node in a new folder that holds these files. */
function node(args, files = {}, env = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'daftar-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  return spawnSync(process.execPath, args, { cwd, env: { DAFTAR_BUILT: '1', ...env }, encoding: 'utf8' });
}

const daftar = join(import.meta.dirname, 'daftar.js');

test.each([
  ['start --port 4000', 2],
  ['start 4000', 2],
  ['doctor --fix', 2],
  ['backup one two', 2],
  ['restore --replace', 2],
  ['restore file --replace=false', 2],
  ['constructor', 2],
  ['restore file --help', 0],
  ['help', 0],
])('daftar %s prints the usage and exits with %i', (line, status) => {
  expect(node([daftar, ...line.split(' ')])).toMatchObject({ status, stdout: expect.stringMatching(/^Usage:.*PORT/s) });
});

test('settings files are read as Windows saves them, and the environment comes first', () => {
  const loader = new URL('tasks/env-files.js', import.meta.url);
  const script = `(await import('${loader}')).loadEnvFiles(); console.log(JSON.stringify(process.env))`;
  const files = { '.env': '\ufeffA=دفتر\r\nB=env\r\nC=env\r\n', '.env.local': '\ufeffB=local\r\nC=local' };
  const { stdout } = node(['--input-type=module', '-e', script], files, { C: '' });
  expect(JSON.parse(stdout)).toMatchObject({ A: 'دفتر', B: 'local', C: '' });
});

test('a settings file in another encoding stops the command', () => {
  expect(node([daftar, 'doctor'], { '.env': Buffer.from('\ufeffPORT=4000', 'utf16le') })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('.env is not UTF-8'),
  });
});
