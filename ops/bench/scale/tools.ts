import { runTool } from '@/lib/assistant/tools/run-tool';
import type { Fetch } from '@/tests/support/http-user';
import type { TestUser } from '@/tests/support/ledger';
import type { Call } from './calls';
import { type Stopwatch, succeeded } from './stopwatch';

const RUNS = 15;
/** The JavaScript and WebAssembly compilers need this many quick calls to settle. */
const WARM_UP_CALLS = 300;

type Interface = (call: Call, run: number) => Promise<unknown>;

export function asService(user: TestUser): Interface {
  return async ({ tool, input }, run) => {
    const result = await runTool(user.caller(), tool, input(run));
    if (!('ok' in result && result.ok)) throw new Error(`${tool}: ${result.summary}`);
  };
}

export function overRest(api: Fetch): Interface {
  return ({ route, input }, run) => {
    const [method, path] = route.split(' ');
    const sent = input(run);
    if (method === 'POST' || method === 'PATCH') return succeeded(api(`/api/v1${path}`, { method, json: sent }));
    const { of: _subject, ...query } = sent as Record<string, string>;
    return succeeded(api(`/api/v1${path}?${new URLSearchParams(query)}`, { method }));
  };
}

export function overMcp(api: Fetch): Interface {
  const headers = { accept: 'application/json, text/event-stream' };
  return ({ tool: name, input }, id) => {
    const json = { jsonrpc: '2.0', id, method: 'tools/call', params: { name, arguments: input(id) } };
    return succeeded(api('/api/mcp', { json, headers }));
  };
}

/** Labels each call as in `REST: latest 25`. */
export async function timeCalls(watch: Stopwatch, via: string, calls: Call[], send: Interface): Promise<void> {
  for (let run = 0; run < WARM_UP_CALLS; run++) await send(calls[0] as Call, run);
  for (const call of calls) {
    for (let run = 0; run < RUNS; run++) await watch.time(`${via}: ${call.work}`, () => send(call, run));
  }
}
