import { randomUUID } from 'node:crypto';
import { startChat } from '@/lib/assistant/chat/start-chat';
import type { Frame, HistoryEntry, ToolCallFrame, ToolResultFrame } from '@/lib/assistant/frames';
import { Tally } from '@/lib/assistant/metrics/tally';
import { type Entry, textOf } from '@/lib/assistant/reply/entries';
import { situationOf } from '@/lib/assistant/reply/instructions';
import { writeReply } from '@/lib/assistant/reply/write-reply';
import { runTool } from '@/lib/assistant/tools/run-tool';
import { translator } from '@/lib/i18n/translator';
import type { Profile } from '@/lib/ledger/profile';
import { readLedger } from '@/lib/ledger/session';

/** One reply, and what it cost. */
export interface Exchange {
  text: string;
  frames: Frame[];
  calls: ToolCallFrame[];
  results: ToolResultFrame[];
  steps: number;
  tokens: number;
  milliseconds: number;
}

export type Slip = Pick<ToolCallFrame, 'name' | 'arguments'>;

async function record(
  write: (send: (frame: Frame) => void, tally: Tally, signal: AbortSignal) => Promise<void>,
): Promise<Exchange> {
  const [frames, tally, started] = [[] as Frame[], new Tally(), performance.now()];
  await write((frame) => frames.push(frame), tally, new AbortController().signal);
  return {
    text: textOf(frames),
    frames,
    calls: frames.filter((frame) => frame.type === 'tool_call'),
    results: frames.filter((frame) => frame.type === 'tool_result'),
    steps: tally.steps,
    tokens: tally.inputTokens + tally.outputTokens,
    milliseconds: performance.now() - started,
  };
}

/** Sends the messages as one temporary chat, through all that the route runs once it knows the user. Gives the last reply. */
export async function chat(
  profile: Profile,
  [message = '', ...later]: readonly string[],
  history: HistoryEntry[] = [],
): Promise<Exchange> {
  const exchange = await record(async (send, tally, signal) => {
    const source = await startChat(profile.id, { message, history }, translator(profile), tally);
    await source(send, signal);
  });
  if (later.length === 0) return exchange;
  return chat(profile, later, [
    ...history,
    { role: 'user', content: message },
    { role: 'assistant', content: exchange.text },
  ]);
}

/** The rest of a reply whose first step was a faulty call, with the failure that the tools really give for it. */
export async function resumeAfter(profile: Profile, message: string, slip: Slip): Promise<Exchange> {
  const situation = await readLedger(profile.id, async (ledger) => situationOf(ledger));
  const result = await runTool(
    { userId: profile.id, source: 'assistant', delegated: true, t: situation.t },
    slip.name,
    slip.arguments,
  );
  if ('held' in result || result.ok) throw new Error('A slip must be a call that fails');
  const { ok, summary, data, code, ..._detail } = result;
  const earlier: Entry[] = [
    { type: 'tool_call', id: 'slip', ...slip },
    { type: 'tool_result', id: 'slip', name: slip.name, ok, summary, data, code, _detail },
  ];
  return record(async (send, tally, signal) => {
    const reply = {
      situation,
      message,
      requestId: randomUUID(),
      session: randomUUID(),
      history: [],
      earlier,
      receipts: [],
    };
    (await writeReply({ ...reply, interpreter: false, tally }, send, signal)).closing.forEach(send);
  });
}
