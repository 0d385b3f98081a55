import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { creating } from '@/tests/support/assistant';
import { chat } from '@/tests/support/frame-stream';
import { type HttpUser, signUp } from '@/tests/support/http-user';
import type { WireBody } from '@/tests/support/provider/script';
import { type Provider, startProvider } from '@/tests/support/provider/server';
import { approval, firstToken, openingChats } from './assistant/latency';
import { cpuPerTurn, streamsPerCore, type Target, TURN, warmUp } from './assistant/load';
import type { StockSetup } from './assistant/stock-server';
import type { Bench } from './runner/bench';
import { seedLedger } from './runner/seed-ledger';

async function promptRows(bench: Bench, provider: Provider, user: HttpUser): Promise<WireBody> {
  const script = await provider.script([creating(), { text: 'Added.' }]);
  await chat(user, { message: script.message, conversationId: randomUUID() });
  const requests = await script.requests();
  const body = requests[0]?.body as WireBody;
  const size = (tools: WireBody['tools']): number =>
    String(body.messages[0]?.content).length + JSON.stringify(tools).length;
  const base = body.tools?.filter((tool) => /^(List|Create|Update|Delete)Transactions$/.test(tool.function.name));
  const unit = 'characters';
  bench.report({
    work: 'instructions and every tool schema, new user',
    value: size(body.tools),
    unit,
    target: { under: 11_501 },
  });
  bench.report({
    work: 'instructions and the four base tools, new user',
    value: size(base),
    unit,
    target: { under: 7_000 },
  });
  bench.report({
    work: 'model requests to add an expense',
    value: requests.length,
    unit: 'requests',
    target: { under: 3 },
  });
  return body;
}

async function startStock(bench: Bench, provider: Provider, like: WireBody): Promise<Pick<Target, 'url' | 'pid'>> {
  const child = fork(new URL('assistant/stock-server.ts', import.meta.url), {
    env: { ...process.env, NODE_ENV: 'production' },
  });
  bench.defer(() => child.kill());
  child.send({ baseURL: provider.url, apiKey: provider.settings.OPENCODE_API_KEY, like } satisfies StockSetup);
  const [port] = await once(child, 'message');
  return { url: `http://127.0.0.1:${port}`, pid: Number(child.pid) };
}

async function loadRows(bench: Bench, daftar: Target, stock: Target, unpaced: string): Promise<void> {
  const name = 'stock streamText';
  const saved = { ...daftar, body: () => ({ ...daftar.body(), chatId: undefined, conversationId: randomUUID() }) };
  const turns = bench.quick ? 10 : 50;
  // The search for the most streams comes first, since its hundreds of turns finish warming a server up.
  const measure = async (target: Target): Promise<[number, number]> => {
    await warmUp(target, unpaced, turns);
    return [await streamsPerCore(target, bench.quick), await cpuPerTurn(target, turns)];
  };
  const [theirStreams, theirs] = await measure(stock);
  const [ourStreams, ours] = await measure(daftar);
  const oursSaved = await cpuPerTurn(saved, turns);
  bench.report({
    work: 'server CPU for one turn',
    value: ours,
    unit: 'ms',
    peer: { name, value: theirs },
    target: { timesBetter: 2 },
  });
  bench.report({
    work: 'server CPU for a saved turn, against a temporary one',
    value: oursSaved / ours,
    unit: '×',
    target: { under: 1.5 },
  });
  bench.report({
    work: 'streams on one core, 50 tokens/s, p99 delay under 100 ms',
    peer: { name, value: theirStreams },
    value: ourStreams,
    unit: 'streams',
    higherIsBetter: true,
    target: { timesBetter: 2 },
  });
}

export default async function (bench: Bench): Promise<void> {
  const provider = await startProvider();
  bench.defer(provider.stop);
  const app = await bench.startApp({ ...provider.settings, DAILY_TOKEN_LIMIT: '1000000000' });
  const user = await signUp(app.url);
  const request = await promptRows(bench, provider, user);
  await openingChats(bench, provider, user);

  const cookies: string[] = [];
  while (cookies.length < 10) cookies.push((await signUp(app.url)).cookie);
  const { message } = await provider.script(TURN, { repeat: true });
  const body = (): object => ({ message, requestId: randomUUID(), chatId: randomUUID() });
  const daftar = { url: app.url, pid: app.pid, cookies, body };
  const unpaced = await provider.script(
    TURN.map((step) => ({ ...step, deltaMs: 0 })),
    { repeat: true },
  );
  await loadRows(bench, daftar, { ...daftar, ...(await startStock(bench, provider, request)) }, unpaced.message);

  const rows = bench.quick ? 1_000 : 100_000;
  await seedLedger(user.id, rows, bench.random);
  await firstToken(bench, provider, user, rows);
  await approval(bench, provider, user);
}
