import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Frame } from '@/lib/assistant/frames';
import { creating, expense } from '@/tests/support/assistant';
import { FAULTS, type FaultName } from '@/tests/support/provider/faults';
import type { Step } from '@/tests/support/provider/script';
import type { Entry } from './book';
import type { Client } from './client';

const TROUBLES: Step[] = [
  ...Object.keys(FAULTS).map((fault) => ({ fault: fault as FaultName })),
  ...(['reset', 'silent', 'hang', 'length', 'error-event'] as const).map((ending) => ({ ending })),
];

/** Scripts a reply that writes the entry and lists rows. With `trouble`, the provider fails at one of its steps. */
async function script({ world }: Client, message: string, { mark }: Entry, trouble: boolean): Promise<void> {
  const steps: Step[] = [
    {
      reasoning: 'Record it.',
      ...creating(expense({ description: `${mark} 1` })),
    },
    { calls: [{ name: 'ListTransactions', arguments: { limit: 5 } }] },
    { text: 'I have recorded **12.50**, and your latest rows are shown above.', deltaMs: 20 },
  ];
  if (trouble) {
    const failure = world.pick(TROUBLES);
    Object.assign(world.pick(steps), failure);
    world.tally.count(failure.fault ? 'provider errors scripted' : 'provider stalls and cuts scripted');
  }
  await world.provider.script(steps, { message, repeat: true });
}

/** Follows a saved reply whose stream broke, from any instance, until it ends. */
async function follow(client: Client, frames: Frame[]): Promise<Frame[]> {
  const run = frames.find((frame) => frame.type === 'run');
  for (let tries = 0; run && frames.at(-1)?.type !== 'done'; tries++) {
    if (tries === 60) {
      client.world.tally.fail('every stream ended', `run ${run.runId} could not be followed to its end`);
      break;
    }
    await sleep(1000);
    client.world.tally.count('replies followed after a break');
    frames.push(...(await client.stream(`/assistant/runs/${run.runId}/stream`, {})));
  }
  return frames;
}

function noteWrite(entry: Entry, frames: Frame[]): void {
  for (const frame of frames) {
    if (frame.type !== 'tool_result' || frame.name !== 'CreateTransactions' || !frame.ok) continue;
    Object.assign(entry, { state: 'present', changeId: (frame.data as { change_id: number }).change_id });
  }
}

/** Declines, or approves twice at once as a double click would. */
async function decide(client: Client, entry: Entry, approvalId: string): Promise<void> {
  const decisions = client.world.random() < 0.2 ? ['decline'] : ['approve', 'approve'];
  entry.state = decisions[0] === 'decline' ? 'absent' : 'unsure';
  client.world.tally.count(decisions[0] === 'decline' ? 'writes declined' : 'writes approved');
  await Promise.all(
    decisions.map(async (decision) => {
      const frames = await client.stream(`/assistant/approvals/${approvalId}`, { json: { decision } });
      noteWrite(entry, await follow(client, frames));
    }),
  );
}

/** One message, in a saved or a temporary chat. If the reply does not end well, the user presses Retry once. */
export async function chat(client: Client, asks: boolean): Promise<Entry> {
  const { world } = client;
  const entry = world.book.open(client.user.id);
  const chatKey = world.pick(['conversationId', 'chatId']);
  const json = { message: `Record ${entry.mark}`, requestId: randomUUID(), [chatKey]: randomUUID() };
  if (asks) entry.state = 'absent';

  for (const isRetry of [false, true]) {
    const troubled = (share: number): boolean => world.troubled && !isRetry && world.random() < share;
    await script(client, json.message, entry, troubled(0.35));
    const dropAt = troubled(0.15) ? world.pick(['"tool_call"', '"tool_result"', '"text"']) : undefined;
    const frames = await follow(client, await client.stream('/assistant/stream', { json }, dropAt));
    world.tally.count(isRetry ? 'chat retries' : 'chat messages');

    const approval = frames.findLast((frame) => frame.type === 'approval');
    if (approval) {
      await decide(client, entry, approval.approvalId);
      break;
    }
    // In ask mode the entry stays absent, so that a write with no approval fails the audit.
    if (!asks) noteWrite(entry, frames);
    if (frames.at(-1)?.type === 'done' && !frames.some((frame) => frame.type === 'error')) break;
  }
  if (entry.state === 'present') world.tally.count('chat writes acknowledged');
  return entry;
}
