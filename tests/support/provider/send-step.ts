import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { PROVIDER_WORDS } from './faults';
import type { Quirk, ScriptedCall, Step, WireBody } from './script';

export interface Sending {
  response: ServerResponse;
  body: WireBody;
  quirks: Quirk[];
  released(): Promise<void>;
}

function pieces(text: string | string[] | undefined, size: number): string[] {
  return Array.isArray(text) ? text : (String(text ?? '').match(new RegExp(`[^]{1,${size}}`, 'gu')) ?? []);
}

function encodeArguments({ arguments: given }: ScriptedCall, quirks: Quirk[]): string {
  if (typeof given === 'string') return given;
  const asText = ([key, value]: [string, unknown]) => [key, typeof value === 'string' ? value : JSON.stringify(value)];
  const value = quirks.includes('stringified-values')
    ? Object.fromEntries(Object.entries(given ?? {}).map(asText))
    : given;
  return JSON.stringify(quirks.includes('doubly-encoded') ? JSON.stringify(value) : value);
}

function reasoningDeltas({ reasoning }: Step, quirks: Quirk[]): object[] {
  const tag = quirks.includes('think-tags-with-suffix') ? 'think:6124c78e' : 'think';
  if (reasoning && quirks.some((quirk) => quirk.startsWith('think-tag'))) {
    const opener = quirks.includes('think-tag-in-prompt') ? '' : `<${tag}>`;
    return pieces(`${opener}${[reasoning].flat().join('')}</${tag}>\n\n`, 4).map((content) => ({ content }));
  }
  const field = quirks.includes('reasoning-field') ? 'reasoning' : 'reasoning_content';
  return pieces(reasoning, 4).map((piece) => ({ [field]: piece }));
}

function callDeltas(call: ScriptedCall, position: number, quirks: Quirk[]): object[] {
  const index = quirks.includes('no-call-index') ? undefined : position;
  const ownId = quirks.includes('same-call-id') ? 'call_0' : `call_${randomUUID()}`;
  const id = quirks.includes('no-call-id') ? undefined : ownId;
  return [
    { index, id, type: 'function', function: { name: call.name, arguments: '' } },
    ...pieces(encodeArguments(call, quirks), 1).map((piece) => ({
      index,
      id: null,
      type: null,
      function: { name: null, arguments: piece },
    })),
  ].map((fragment) => ({ tool_calls: [fragment] }));
}

/** Streams one step in the gateway's order: role, reasoning, text or calls, finish reason, usage, `[DONE]`, cost. */
export async function sendStep(step: Step, { response, body, quirks, released }: Sending): Promise<void> {
  const envelope = { id: `chatcmpl-${randomUUID()}`, object: 'chat.completion.chunk', created: 1, model: body.model };
  const event = (data: object): boolean => response.write(`data: ${JSON.stringify(data)}\n\n`);
  let sent = 0;
  const send = async (deltas: object[], finish_reason: string | null = null): Promise<void> => {
    for (const delta of deltas) {
      if (response.destroyed) return;
      if (quirks.includes('keep-alives') && sent % 5 === 0) response.write(': PROCESSING\n\n');
      const stamp = step.stamped &&
        'content' in delta &&
        delta.content && { content: `@${Math.round(performance.now())} ` };
      event({ ...envelope, choices: [{ index: 0, delta: stamp || delta, finish_reason }] });
      sent += 1;
      if (step.deltaMs) await sleep(step.deltaMs);
    }
  };

  response.writeHead(200, { 'content-type': 'text/event-stream' });
  const text = pieces(step.text, 4).map((content) => ({ content }));
  await send([{ role: 'assistant', content: '' }, ...reasoningDeltas(step, quirks), ...text.slice(0, step.holdAfter)]);
  if (step.holdAfter !== undefined) await released().then(() => send(text.slice(step.holdAfter)));
  await send((step.calls ?? []).flatMap((call, position) => callDeltas(call, position, quirks)));

  if (step.ending === 'hang') return;
  if (step.ending === 'reset') return void response.write('\n', () => response.destroy());
  if (step.ending === 'error-event') event({ error: { code: 502, message: PROVIDER_WORDS } });
  if (step.ending === 'silent' || step.ending === 'error-event') return void response.end();

  const callsTools = step.calls?.length && !quirks.includes('stop-with-calls');
  await send([{}], step.ending ?? (callsTools ? 'tool_calls' : 'stop'));
  const usage = { prompt_tokens: 1000, completion_tokens: sent, total_tokens: 1000 + sent };
  if (body.stream_options?.include_usage) event({ ...envelope, choices: [], usage });
  if (quirks.includes('billing-event')) event({ billing: { credits: 0.01 } });
  const ends = ['data: [DONE]\n\n', `data: ${JSON.stringify({ choices: [], cost: '0.0001' })}\n\n`];
  response.end((quirks.includes('cost-before-done') ? ends.reverse() : ends).join(''));
}
