// Every tool as a service call, over REST and over MCP, at each size of `--rows`.
import { runTool } from '@/lib/assistant/tools/run-tool';
import { signUp } from '@/lib/auth/sign-up';
import { createToken } from '@/lib/auth/tokens';
import { translator } from '@/lib/i18n/translator';
import { readLedger } from '@/lib/ledger/session';
import { type Fetch, fetcher, signUpBody } from '@/tests/support/http-user';
import { actAs } from '@/tests/support/ledger';
import { type Call, ledgerCalls } from './interfaces/calls';
import type { Bench } from './runner/bench';
import { median, medianTime } from './runner/measure';
import { seedLedger } from './runner/seed-ledger';

const RUNS = { runs: 11, warmUps: 4 };
/** The JavaScript and WebAssembly compilers need this many quick calls to settle. */
const WARM_UP_CALLS = 300;

type Times = Map<string, number>;
type Send = (call: Call, run: number) => Promise<unknown>;

async function timeCalls(calls: Call[], send: Send): Promise<Times> {
  for (let run = 0; run < WARM_UP_CALLS; run++) await send(calls[0] as Call, run);
  const times: Times = new Map();
  for (const call of calls) times.set(call.work, await medianTime((run) => send(call, run), RUNS));
  return times;
}

async function succeeded(pending: Promise<Response>): Promise<string> {
  const response = await pending;
  const body = await response.text();
  if (!response.ok || body.includes('"isError":true')) throw new Error(`${response.url}: ${body.slice(0, 300)}`);
  return body;
}

function overRest(api: Fetch): Send {
  return ({ route, input }, run) => {
    const [method, path] = route.split(' ');
    const sent = input(run);
    if (method === 'POST' || method === 'PATCH') return succeeded(api(`/api/v1${path}`, { method, json: sent }));
    const { of: _subject, ...query } = sent as Record<string, string>;
    return succeeded(api(`/api/v1${path}?${new URLSearchParams(query)}`, { method }));
  };
}

function overMcp(api: Fetch): Send {
  const headers = { accept: 'application/json, text/event-stream' };
  return ({ tool: name, input }, id) => {
    const json = { jsonrpc: '2.0', id, method: 'tools/call', params: { name, arguments: input(id) } };
    return succeeded(api('/api/mcp', { json, headers }));
  };
}

async function timeSize(bench: Bench, rows: number): Promise<Record<'service' | 'REST' | 'MCP', Times>> {
  const settings = await bench.openDatabase();
  const { id } = await signUp(
    signUpBody(),
    new Headers({ host: 'localhost' }),
    translator({ locale: 'en', digits: 'latin' }),
  );
  const user = actAs(await readLedger(id, async ({ profile }) => profile));
  await seedLedger(user.id, rows, bench.random);
  const calls = await ledgerCalls(user);
  const { token } = await createToken(user.id, { name: 'Benchmark', scope: 'write' }, translator(user.profile));
  const service = await timeCalls(calls, async ({ tool, input }, run) => {
    const result = await runTool(user.caller(), tool, input(run));
    if (!('ok' in result && result.ok)) throw new Error(`${tool}: ${result.summary}`);
  });

  const app = await bench.startApp(settings);
  const api = fetcher(app.url, { authorization: `Bearer ${token}` });
  const REST = await timeCalls(
    calls.filter(({ route }) => route),
    overRest(api),
  );
  const MCP = await timeCalls(calls, overMcp(api));
  await app.stop();
  return { service, REST, MCP };
}

export default async function interfaces(bench: Bench): Promise<void> {
  const lines = new Map<string, string[]>();
  for (const rows of bench.sizes) {
    const times = await timeSize(bench, rows);
    const size = `${rows.toLocaleString('en')} rows`;
    for (const work of times.service.keys()) {
      const cell = Object.values(times).map((own) => own.get(work)?.toFixed(1) ?? '-');
      lines.set(work, [...(lines.get(work) ?? []), cell.join(' / ')]);
    }
    for (const work of ['latest 25', 'one category’s month']) {
      bench.report({
        work: `${work}, ${size}`,
        value: times.service.get(work) ?? Number.NaN,
        unit: 'ms',
        target: { under: 5 },
      });
    }
    for (const via of ['REST', 'MCP'] as const) {
      const value = median([...times[via]].map(([work, time]) => time - (times.service.get(work) ?? Number.NaN)));
      bench.report({
        work: `${via} adds to the service call (median of all), ${size}`,
        value,
        unit: 'ms',
        target: { under: 10 },
      });
    }
  }
  const head = ['ms: service / REST / MCP', ...bench.sizes.map((rows) => `${rows.toLocaleString('en')} rows`)];
  for (const line of [head, head.map(() => '---'), ...[...lines].map((entry) => entry.flat())])
    console.log(`| ${line.join(' | ')} |`);
}
