import { execFileSync } from 'node:child_process';
import { setMaxListeners } from 'node:events';
import { request } from 'node:http';
import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Step } from '@/tests/support/provider/script';
import { percentile } from '../runner/measure';
import { cpuTimeOf } from '../runner/process-use';

const DELTA_MS = 20;
const TURN_MS = 420 * DELTA_MS;
const WATCH_MS = 3_000;

/** One turn at 50 tokens a second: 150 reasoning deltas, 120 argument fragments, one write, 150 text deltas. */
export const TURN: Step[] = [
  {
    deltaMs: DELTA_MS,
    reasoning: Array(150).fill('hmm '),
    calls: [
      {
        name: 'CreateTransactions',
        arguments: {
          transactions: [
            { date: '2026-07-10', type: 'expense', amount: '12.50', category: 'Coffee', description: 'Flat white' },
          ],
        },
      },
    ],
  },
  { deltaMs: DELTA_MS, text: Array(150).fill('word '), stamped: true },
];

export interface Target {
  url: string;
  pid: number;
  cookies: string[];
  body(): object;
}

/** On `node:http`, so that making the load costs little. Reports the delay of each text delta. */
function takeTurn(target: Target, client: number, onDelay: (ms: number) => void, signal?: AbortSignal): Promise<void> {
  const headers = { cookie: target.cookies[client % target.cookies.length] ?? '', 'content-type': 'application/json' };
  return new Promise((resolve, reject) => {
    const fail = (error: Error): void => (signal?.aborted ? resolve() : reject(error));
    const sent = request(`${target.url}/assistant/stream`, { method: 'POST', headers, signal }, (response) => {
      let deltas = 0;
      response.setEncoding('utf8').on('error', fail);
      response.on('data', (text: string) => {
        for (const [, stamp] of text.matchAll(/@(\d+) /g)) {
          onDelay(performance.now() - Number(stamp));
          deltas += 1;
        }
      });
      response.on('end', () => (deltas === 150 ? resolve() : fail(new Error(`A turn gave ${deltas} of 150 deltas`))));
    });
    sent.on('error', fail).end(JSON.stringify(target.body()));
  });
}

/** A server's first turns also pay for compiling its code. `message` asks for a turn without pauses. */
export async function warmUp(target: Target, message: string, turns: number): Promise<void> {
  const hurried = { ...target, body: () => ({ ...target.body(), message }) };
  for (let turn = 0; turn < turns; turn++) await takeTurn(hurried, turn, () => {});
}

/** The CPU time of all the server's threads, the embedded database's included, over turns that start evenly apart. */
export async function cpuPerTurn(target: Target, turns: number): Promise<number> {
  const before = cpuTimeOf(target.pid);
  const stagger = (client: number): Promise<void> => sleep((client / turns) * TURN_MS);
  await Promise.all(
    Array.from({ length: turns }, (_, client) => stagger(client).then(() => takeTurn(target, client, () => {}))),
  );
  return (cpuTimeOf(target.pid) - before) / turns;
}

/** Each client takes turn after turn. Delays count from when all have started. */
async function holds(target: Target, clients: number): Promise<boolean> {
  const delays: number[] = [];
  const from = performance.now() + TURN_MS;
  const over = AbortSignal.timeout(TURN_MS + WATCH_MS);
  setMaxListeners(0, over);
  const note = (ms: number): void => void (performance.now() > from && delays.push(ms));
  const results = await Promise.allSettled(
    Array.from({ length: clients }, async (_, client) => {
      await sleep((client / clients) * TURN_MS);
      while (!over.aborted) await takeTurn(target, client, note, over);
    }),
  );
  for (let used = 0; cpuTimeOf(target.pid) > used + 20; await sleep(500)) used = cpuTimeOf(target.pid);
  // A server that is slow to ask the model sees fewer deltas, and must not pass for that.
  const expected = (clients * 150 * WATCH_MS) / TURN_MS;
  const p99 = percentile(delays, 0.99);
  console.error(
    `    ${clients} streams: p99 ${Math.round(p99)} ms, ${Math.round((100 * delays.length) / expected)}% of the deltas`,
  );
  return results.every(({ status }) => status === 'fulfilled') && delays.length > 0.75 * expected && p99 < 100;
}

function pin(pid: number, cores: string): void {
  execFileSync('taskset', ['--all-tasks', '--cpu-list', '--pid', cores, String(pid)]);
}

/** The most streams with a p99 delay under 100 ms, to within 12% by halving their range, with the server held to one core. */
export async function streamsPerCore(target: Target, quick: boolean): Promise<number> {
  const last = availableParallelism() - 1;
  pin(target.pid, `${last}`);
  pin(process.pid, `0-${Math.max(0, last - 1)}`);
  let [low, high] = quick ? [5, 20] : [25, 800];
  let held = 0;
  for (let round = 0; round < (quick ? 1 : 5); round++) {
    const clients = Math.round(Math.sqrt(low * high));
    if (await holds(target, clients)) [low, held] = [clients, clients];
    else high = clients;
  }
  for (const pid of [target.pid, process.pid]) pin(pid, `0-${last}`);
  return held;
}
