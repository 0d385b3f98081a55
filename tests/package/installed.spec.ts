import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { promisify } from 'node:util';
import { expect, test } from '@/tests/support/app';
import { creating, expense } from '@/tests/support/assistant';
import { startCommand } from '@/tests/support/command';
import { Instance } from '@/tests/support/instance';
import { signUpPage } from '@/tests/support/page-user';

const run = async (cwd, program, ...args) => (await promisify(execFile)(program, args, { cwd, maxBuffer: 1e8 })).stdout;

let work = '';
let source = '';

// A repository of the files as they are now, so that packing leaves this checkout's build alone.
test.beforeEach(async () => {
  test.setTimeout(1_500_000);
  work = mkdtempSync(`${tmpdir()}/daftar-package-`);
  source = `${work}/source`;
  const files = await run('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0').filter(existsSync)) cpSync(file, `${source}/${file}`);
  await run(source, 'git', 'init');
  await run(source, 'git', 'add', '.');
  await run(source, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.test', 'commit', '-m', 'Test');
});
test.afterEach(() => rmSync(work, { recursive: true, force: true }));

const installs = {
  async 'npm pack, installed globally'(folder) {
    await run(source, 'npm', 'pack', '--pack-destination', work);
    const tarball = readdirSync(work).find((name) => name.endsWith('.tgz'));
    await run(folder, 'npm', 'install', '--global', '--prefix', `${work}/global`, `${work}/${tarball}`);
    return `${work}/global/bin/daftar`;
  },
  async 'a git URL, installed globally'(folder) {
    await run(folder, 'npm', 'install', '--global', '--prefix', `${work}/global`, `git+file://${source}`);
    return `${work}/global/bin/daftar`;
  },
  async 'a git URL, installed in a project'(folder) {
    await run(folder, 'npm', 'init', '--yes');
    await run(folder, 'npm', 'install', `git+file://${source}`);
    return `${folder}/node_modules/.bin/daftar`;
  },
};

for (const [name, install] of Object.entries(installs)) {
  test(`from ${name}, daftar does the main job and keeps its data in ./data`, async ({ page, provider }) => {
    const folder = `${work}/home`;
    mkdirSync(folder);
    const installed = { folder, program: await install(folder) };
    rmSync(source, { recursive: true });

    const app = await Instance.start(provider.settings, installed);
    const missing = [];
    page.on('response', (response) => response.status() >= 400 && missing.push(response.url()));
    await signUpPage(page, app.url);
    const script = await provider.script([
      creating(expense({ description: 'قهوة الصباح' })),
      { text: 'It is in your ledger.' },
    ]);
    await page.goto(`${app.url}/assistant`);
    await page.locator('textarea').fill(script.message);
    await page.keyboard.press('Enter');
    await expect(page.getByText('It is in your ledger.').first()).toBeVisible();

    await app.restart();
    await page.goto(`${app.url}/transactions`);
    await expect(page.getByText('قهوة الصباح').filter({ visible: true })).toHaveCount(1);
    expect(missing).toEqual([]);
    expect(await startCommand(['backup'], {}, installed).ended).toBe(0);
    expect(await app.stop()).toBe(0);
    expect(readdirSync(`${folder}/data`)).toEqual(expect.arrayContaining(['auth-secret', 'backups', 'postgres']));
  });
}
