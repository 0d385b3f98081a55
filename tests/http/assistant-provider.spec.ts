import { randomUUID } from 'node:crypto';
import { calling, creating, expense, resultsShown, storedRows } from '@/tests/support/assistant';
import { runCommand } from '@/tests/support/command';
import { chat } from '@/tests/support/frame-stream';
import { freePort } from '@/tests/support/free-port';
import { signUp } from '@/tests/support/http-user';
import { PROVIDER_WORDS } from '@/tests/support/provider/faults';
import { expect, NO_MODEL, test } from '@/tests/support/test';

test('a request carries the settings, one session for each chat, and nothing personal in its headers', async ({
  user,
  provider,
}) => {
  const script = await provider.script([calling('ListTransactions'), { text: 'None.' }], { repeat: true });
  const chatId = randomUUID();
  for (const body of [{ chatId }, { chatId }, {}]) await chat(user, { message: script.message, ...body });
  const requests = await script.requests();
  const sessions = requests.map(({ headers }) => headers['x-opencode-session']);
  expect(sessions.map((session) => sessions.indexOf(session))).toEqual([0, 0, 0, 0, 4, 4]);
  const [{ body, headers }] = requests;
  expect(body).toMatchObject({
    model: 'hy3',
    temperature: 0.2,
    reasoning_effort: 'low',
    stream_options: { include_usage: true },
  });
  expect(JSON.stringify(headers)).not.toMatch(new RegExp(`${user.id}|${user.email}|ai-sdk`));
  expect(body.messages[0].content.length + JSON.stringify(body.tools).length).toBeLessThanOrEqual(11_500);
});

test('each HTTP fault gets its own code, in the language of the user, and is repeated only if that can help', async ({
  newUser,
  provider,
}) => {
  const user = await newUser({ locale: 'ar' });
  const faults = {
    PROVIDER_AUTH: ['AuthError'],
    PROVIDER_FUNDS: ['CreditsError', 'MonthlyLimitError', 'UserLimitError', 'bare-402'],
    PROVIDER_MODEL: ['ModelError', 'model_not_supported'],
    PROVIDER_REFUSED: ['RegionError', 'DataPolicyError', 'bare-403', 'html-403'],
    PROVIDER_ALLOWANCE: ['GoUsageLimitError'],
    PROVIDER_BUSY: ['RateLimitError', 'provider_rate_limit_exceeded'],
    PROVIDER_FAULT: ['500', '503', 'html-200'],
  };
  for (const [code, names] of Object.entries(faults)) {
    for (const fault of names) {
      const script = await provider.script([{ fault }], { repeat: true });
      const reply = await chat(user, { message: script.message });
      const retryable = ['PROVIDER_BUSY', 'PROVIDER_FAULT'].includes(code);
      expect(reply.outline, fault).toBe('error done');
      expect(reply.all('error'), fault).toMatchObject([
        { code, retryable, offerInterpreter: true, message: expect.stringMatching(/^[^a-z]+$/i) },
      ]);
      expect(await script.requests(), fault).toHaveLength(retryable ? 3 : 1);
    }
  }
});

test('a spent allowance says when it returns, and a passing fault is not seen at all', async ({
  app,
  user,
  provider,
}) => {
  const { message } = await provider.script([{ fault: 'GoUsageLimitError' }, { fault: '503' }, { text: 'Hello.' }]);
  expect((await chat(user, { message })).all('error')[0].message).toContain('5 hours');
  expect((await chat(user, { message })).outline).toBe('text done');
  await expect.poll(() => app.output()).toContain('GoUsageLimitError');
  expect(app.output()).not.toMatch(new RegExp(`${PROVIDER_WORDS}|${message}`));
});

test('a stream that breaks off keeps its text, runs no call, and says so', async ({ user, provider }) => {
  const halfCall = {
    name: 'CreateTransactions',
    arguments: JSON.stringify({ transactions: [expense()] }).slice(0, -2),
  };
  for (const [ending, code, calls] of [
    ['reset', 'PROVIDER_CUT_OFF', [halfCall]],
    ['silent', 'PROVIDER_CUT_OFF', [halfCall]],
    ['silent', 'PROVIDER_CUT_OFF', []],
    ['length', 'PROVIDER_CUT_OFF', creating().calls],
    ['error-event', 'PROVIDER_FAULT', creating().calls],
  ]) {
    const { message } = await provider.script([
      { text: 'Adding it', calls, ending, deltaMs: ending === 'reset' ? 1 : 0 },
    ]);
    const reply = await chat(user, { message });
    expect([reply.outline, reply.text], ending).toEqual(['text error done', 'Adding it']);
    expect(reply.all('error'), ending).toMatchObject([{ code, retryable: true }]);
    expect(reply.raw).not.toContain(PROVIDER_WORDS);
  }
  expect(await storedRows(user)).toEqual([]);
});

test('a whole call runs although its stream has no finish', async ({ user, provider }) => {
  const { message } = await provider.script([{ ...creating(), ending: 'silent' }, { text: 'Added.' }]);
  expect((await chat(user, { message })).outline).toBe('tool_call tool_result text done');
});

test("other servers' quirks give the same rows, frames and order", async ({ user, provider }) => {
  const servers = [
    ['refuses-effort-with-tools', 'refuses-temperature'],
    ['no-call-index', 'no-call-id', 'stop-with-calls'],
    ['same-call-id', 'needs-reasoning-back'],
    ['refuses-reasoning-back', 'reasoning-field', 'stringified-values'],
    ['think-tags', 'doubly-encoded'],
    ['keep-alives', 'billing-event', 'cost-before-done'],
  ];
  for (const [round, quirks] of servers.entries()) {
    const both = { reasoning: 'Hm.', calls: [...creating().calls, ...calling('ListTransactions', { limit: 1 }).calls] };
    const script = await provider.script([both, calling('ListTransactions'), { text: '{{data.total_count}} rows' }], {
      quirks,
    });
    const reply = await chat(user, { message: script.message });
    expect([reply.outline, reply.text], quirks[0]).toEqual([
      `${'tool_call tool_result '.repeat(3)}text done`,
      `${round + 1} rows`,
    ]);
    expect(new Set(reply.all('tool_call').map((call) => call.id)).size).toBe(3);
    expect(resultsShown((await script.requests()).at(-1).body)).toMatchObject([
      { ok: true, tool: 'CreateTransactions' },
      { ok: true, data: { total_count: round + 1 } },
      { ok: true },
    ]);
  }
});

test('a provider that hangs is given up, and omitted settings are left out', async ({ launch, provider }) => {
  const { url } = await launch({ AI_IDLE_TIMEOUT: '1', AI_TEMPERATURE: 'omit', AI_REASONING_EFFORT: 'omit' });
  const user = await signUp(url);
  const scripts = [
    await provider.script([{ text: 'One', ending: 'hang' }]),
    await provider.script([{ waitMs: 30_000 }]),
  ];
  for (const reply of await Promise.all(scripts.map(({ message }) => chat(user, { message })))) {
    expect(reply.all('error')).toMatchObject([{ code: 'PROVIDER_TIMEOUT', retryable: true }]);
  }
  await expect.poll(scripts[0].requests).toMatchObject([{ aborted: true }]);
  expect(JSON.stringify((await scripts[0].requests())[0].body)).not.toMatch(/temperature|reasoning_effort/);
});

test('the doctor says what works and what is wrong', async ({ app, provider }) => {
  const message = 'Call ListTransactions to show my latest transaction.';
  const doctor = (settings = {}) => runCommand(['doctor'], { ...app.settings, ...settings });
  const said = (code, words) => ({ code, output: expect.stringMatching(words) });
  await provider.script([{ reasoning: 'Hm.', ...calling('ListTransactions') }, { text: 'I cannot.' }], {
    message,
    quirks: ['refuses-temperature', 'think-tag-in-prompt'],
  });
  expect(await doctor()).toEqual(said(0, /ok +Database.*streamed tool call.*AI_TEMPERATURE=omit.*reasoning parser/s));
  expect(
    await Promise.all([
      doctor(),
      doctor({ OPENCODE_API_KEY: 'wrong' }),
      doctor({ OPENCODE_BASE_URL: `http://127.0.0.1:${await freePort()}/v1` }),
      doctor({ AI_TEMPERATURE: 'hot' }),
      doctor(NO_MODEL),
    ]),
  ).toEqual([
    said(1, /no usable tool call/),
    said(1, /Check OPENCODE_API_KEY.*401/),
    said(1, /Nothing answers.*ECONNREFUSED/),
    said(1, /AI_TEMPERATURE must be/),
    said(0, /built-in interpreter/),
  ]);
});
