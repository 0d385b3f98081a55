import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { creating, expense, storedDescriptions } from '@/tests/support/assistant';
import { NPM, runCommand } from '@/tests/support/command';
import { freePort } from '@/tests/support/free-port';
import { signUp } from '@/tests/support/http-user';
import { Instance } from '@/tests/support/instance';
import { pointAt } from '@/tests/support/point-at';
import { scratchDatabase } from '@/tests/support/scratch-database';
import { expect, test } from '@/tests/support/test';

test('after kill -9 during writes, it starts again and has every acknowledged row', async ({ launch }) => {
  const app = await launch();
  const user = await signUp(app.url);
  const acknowledged = [];
  for (const killAt of [20, 55]) {
    const write = async () => {
      while (true) {
        const description = randomUUID();
        const response = await user.fetch('/api/v1/transactions', { json: expense({ description }) }).catch(() => {});
        if (!response) return;
        expect(response.status).toBe(201);
        if (acknowledged.push(description) === killAt) await app.kill();
      }
    };
    await Promise.all([write(), write(), write(), write()]);
    await app.restart();
  }

  await pointAt(app.settings);
  const stored = await storedDescriptions(user);
  expect(acknowledged.length).toBeGreaterThanOrEqual(55);
  expect(stored.filter((description) => acknowledged.includes(description)).sort()).toEqual(acknowledged.sort());
  const listed = await (await user.fetch('/api/v1/transactions')).json();
  expect(listed).toMatchObject({ total_count: stored.length, sum_amount: (stored.length * 12.5).toFixed(2) });
});

test('a second process on the same data folder is refused, and the first carries on', async ({ app, user }) => {
  test.skip(Boolean(app.settings.DATABASE_URL), 'Instances may share a server');
  const second = await runCommand(['start'], { ...app.settings, PORT: `${await freePort()}` });
  expect(second).toEqual({ code: 1, output: expect.stringContaining('already using the data folder') });
  expect((await user.fetch('/api/v1/transactions', { json: expense({ description: 'still here' }) })).status).toBe(201);
});

test('a start that cannot work says why, with no stack trace', async ({ launch, app }) => {
  const fails = (settings) => launch(settings).then(String, (error) => error.message);
  const closed = `postgres://daftar:hidden@127.0.0.1:${await freePort()}/daftar`;
  const { DATA_DIR } = app.settings;
  const messages = [
    await fails({ DATA_DIR, CHAT_RATE_LIMIT: 'many' }),
    await fails({ DATA_DIR, DATABASE_URL: closed }),
    await fails({ PORT: new URL(app.url).port }),
  ];
  expect(messages).toEqual([
    expect.stringMatching(/code 1:.*CHAT_RATE_LIMIT must be a whole number/s),
    expect.stringMatching(/code 1:.*Cannot use the database in DATABASE_URL/s),
    expect.stringMatching(/code 1:.*another program is using that port/s),
  ]);
  expect(messages.join()).not.toMatch(/^ +at |hidden/m);
});

test('SIGTERM lets running replies finish, watched or not, then closes the database', async ({ launch, provider }) => {
  const app = await launch();
  const user = await signUp(app.url);
  const start = async (name, chat, signal?) => {
    const script = await provider.script([
      { ...creating(expense({ description: name })), holdAfter: 0 },
      { text: ['Recorded.'] },
    ]);
    const response = await user.fetch('/assistant/stream', { json: { message: script.message, ...chat }, signal });
    await expect.poll(() => script.requests()).toHaveLength(1);
    return { script, response };
  };
  const leave = new AbortController();
  const conversationId = randomUUID();
  const watched = await start('watched', {});
  const left = await start('left', { conversationId }, leave.signal);
  leave.abort();

  const stopped = app.stop();
  await expect.poll(() => user.fetch('/api/health').then(Boolean, () => 'refused')).toBe('refused');
  await watched.script.release();
  expect(await watched.response.text()).toMatch(/Recorded\..*"type":"done"/s);
  await left.script.release();
  expect(await stopped).toBe(0);

  if (!app.settings.DATABASE_URL) {
    // The control file's state field, where 1 is "shut down".
    expect(readFileSync(`${app.settings.DATA_DIR}/postgres/global/pg_control`).readInt32LE(16)).toBe(1);
  }
  await app.restart();
  await pointAt(app.settings);
  expect(await storedDescriptions(user)).toEqual(['watched', 'left']);
  const { messages } = await (await user.fetch(`/api/v1/conversations/${conversationId}`)).json();
  expect(messages.at(-1).content).toBe('Recorded.');
});

test('SIGTERM sent to npm start reaches the server, and npm waits for it', async () => {
  const scratch = await scratchDatabase();
  const app = await Instance.start({ ...scratch.settings, DAFTAR_BUILT: '1' }, NPM);
  expect(await app.stop()).toBe(0);
  expect(app.output()).toContain('Stopping once running replies have finished');
  await scratch.remove();
});
