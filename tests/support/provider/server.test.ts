import { randomUUID } from 'node:crypto';
import { afterAll, expect, test } from 'vitest';
import { PROVIDER_KEY } from './check-request';
import { startProvider } from './server';

const provider = await startProvider();
afterAll(provider.stop);

const ask = (message, body = {}, headers = {}) =>
  fetch(`${provider.url}/chat/completions`, {
    method: 'POST',
    headers: {
      authorization: `Bearer ${PROVIDER_KEY}`,
      'x-opencode-session': randomUUID(),
      'user-agent': 'Daftar/1',
      ...headers,
    },
    body: JSON.stringify({ model: 'hy3', stream: true, messages: [{ role: 'user', content: message }], ...body }),
  });
const call = {
  role: 'assistant',
  content: null,
  tool_calls: [{ id: 'a', function: { name: 'List', arguments: '{}' } }],
};

test('fills a step in from the tool result and holds it until released', async () => {
  const script = await provider.script([{ text: ['id {{data.0.id}}', ' end'], holdAfter: 1 }]);
  const result = { role: 'tool', tool_call_id: 'a', content: '{"data":[{"id":7}]}' };
  const response = await ask('', { messages: [{ role: 'user', content: script.message }, call, result] });
  await script.release();
  expect(await response.text()).toMatch(/"id 7".*" end".*"stop".*\[DONE\].*"cost"/s);
});

test.each([
  ['MissingSessionID', {}, { 'x-opencode-session': '' }],
  ['AuthError', {}, { authorization: 'Bearer other' }],
  ['ModelError', { model: 'gone' }, {}],
  ['tool_choice', { tool_choice: 'required' }, {}],
  ['minimum', { tools: [{ function: { parameters: { type: 'integer', minimum: 1 } } }] }, {}],
  ['has no result', { messages: [call, { role: 'user', content: 'and?' }] }, {}],
])('refuses a request for %s', async (reason, body, headers) => {
  const { message } = await provider.script([{ text: 'Hello' }]);
  expect(await (await ask(message, body, headers)).text()).toContain(reason);
});
