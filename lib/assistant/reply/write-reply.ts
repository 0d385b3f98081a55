import type { Translator } from '@/lib/i18n/translator';
import { Family } from '../subagents/family';
import { accountOf } from './account';
import { converse } from './converse';
import { withDeadline } from './deadline';
import { type Entry, keep, notRun, textOf, unansweredCalls } from './entries';
import { errorFrame, type Fault } from './error-frame';
import { instructions } from './instructions';
import { modelFor, type Reply } from './reply';
import { type HeldCall, REPLY_TOOLS, ReplyCalls } from './reply-calls';
import { stepsOf } from './transcript';

const MOST_STEPS = 10;
/** Just inside the 300 s at which routes, browsers and proxies give up, so that there is time to say why. */
const MOST_MS = 297_000;

export interface Ending {
  /** The whole reply, as far as it has been sent. */
  entries: Entry[];
  /** What is left to send, once the caller has stored `held`. */
  closing: Entry[];
  held: HeldCall[];
}

/** Settles every card that is still open, and says why. */
export function failedEnding(entries: readonly Entry[], fault: Fault, t: Translator): Entry[] {
  return [...unansweredCalls(entries).map((call) => notRun(call, 'CANCELLED', t)), errorFrame(fault, t)];
}

const isRepeat = (entry: Entry): boolean => '_repeat' in entry && entry._repeat === true;

async function talk(
  reply: Reply,
  entries: Entry[],
  emit: (entry: Entry) => void,
  signal: AbortSignal,
): Promise<{ fault?: Fault; held: HeldCall[] }> {
  const { situation, tally, message } = reply;
  const show = (entry: Entry): void => {
    if (entry.type !== 'status' && !reply.interpreter) tally.shown();
    emit(entry);
  };
  const family = new Family({ reply, signal, emit });
  const calls = new ReplyCalls(reply, family, show);
  const fault = await converse({
    settings: modelFor(reply),
    system: instructions(situation),
    history: [...reply.history, { role: 'user', content: message }],
    entries,
    tools: REPLY_TOOLS,
    mostSteps: Math.max(1, MOST_STEPS - stepsOf(reply.earlier).length),
    signal,
    t: situation.t,
    tally,
    emit: show,
    runCall: (call, input) => calls.run(call, input),
  });
  await family.end();
  tally.count('model', reply.interpreter ? 'interpreter' : 'provider');
  if (!reply.interpreter) tally.close(message, textOf(entries), situation.profile.locale);
  return { fault, held: fault ? [] : calls.held };
}

/** Writes one reply, or its next part after approvals, in either kind of chat. Never throws. */
export async function writeReply(reply: Reply, send: (entry: Entry) => void, stop: AbortSignal): Promise<Ending> {
  const { t } = reply.situation;
  const entries = [...reply.earlier];
  const emit = (entry: Entry): void => {
    keep(entries, entry);
    if (!isRepeat(entry)) send(entry);
  };
  for (const receipt of reply.receipts) emit(receipt);
  if (reply.barred && entries.length > 0) emit({ type: 'text', delta: accountOf(entries, t) });

  const { fault, held } = reply.barred
    ? { fault: reply.barred, held: [] }
    : await withDeadline(MOST_MS, [stop], (signal) => talk(reply, entries, emit, signal));
  reply.tally.count('reply', fault?.code ?? (held.length > 0 ? 'WAITING' : 'ANSWERED'));
  const approvals = held.map(
    ({ id, callId, name, summary, preview }): Entry => ({
      type: 'approval',
      id: callId,
      approvalId: id,
      name,
      summary,
      preview,
    }),
  );
  return {
    entries: entries.filter((entry) => !isRepeat(entry)),
    closing: fault ? failedEnding(entries, fault, t) : approvals,
    held,
  };
}
