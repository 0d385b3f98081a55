import { withUser } from '@/db/user-handle';
import { log } from '@/lib/config/log';
import type { SubagentFrame } from '../frames';
import { converse } from '../reply/converse';
import { withDeadline } from '../reply/deadline';
import { type Entry, keep } from '../reply/entries';
import { errorFrame, type Fault } from '../reply/error-frame';
import { instructions, SUBAGENT_NOTE } from '../reply/instructions';
import { modelFor, type Reply } from '../reply/reply';
import { countCall, resultEntry } from '../reply/tool-results';
import { whileLive } from '../runs/heartbeat';
import type { LiveRun } from '../runs/live-run';
import { markEnded } from '../runs/store';
import { READ_TOOLS } from '../tools/registry';
import { runTool } from '../tools/run-tool';

const MOST_STEPS = 4;
const MOST_SECONDS = 90;

export interface Parent {
  reply: Reply;
  signal: AbortSignal;
  emit(entry: Entry): void;
}

function ending(
  fault: Fault | undefined,
  entries: Entry[],
  { t }: Reply['situation'],
): Pick<SubagentFrame, 'state' | 'summary'> {
  const last = entries.at(-1);
  if (!fault) return { state: 'done', summary: last?.type === 'text' ? last.delta : '' };
  if (fault.code === 'CANCELLED') return { state: 'cancelled', summary: '' };
  const timedOut = fault.code === 'TIMEOUT';
  return {
    state: 'failed',
    summary: timedOut ? t('agent.subagent.timeout', { seconds: MOST_SECONDS }) : errorFrame(fault, t).message,
  };
}

/** Answers one task with the read tools, showing each step on its card, and gives the card's last state. */
export async function runChild(run: LiveRun, task: string, parent: Parent): Promise<SubagentFrame> {
  const { reply } = parent;
  const { situation, tally } = reply;
  const caller = {
    userId: run.userId,
    t: situation.t,
    source: 'assistant',
    delegated: true,
    tools: READ_TOOLS,
  } as const;
  const entries: Entry[] = [];
  let card: SubagentFrame = { type: 'subagent', id: run.id, task, state: 'running', steps: [], summary: '' };
  const show = (change: Partial<SubagentFrame>): void => {
    card = { ...card, ...change };
    parent.emit(card);
  };

  show({});
  const talk = (signal: AbortSignal): Promise<Fault | undefined> =>
    converse({
      settings: modelFor(reply),
      system: `${instructions(situation)}\n\n${SUBAGENT_NOTE}`,
      history: [{ role: 'user', content: task }],
      entries,
      tools: READ_TOOLS,
      mostSteps: MOST_STEPS,
      signal,
      t: situation.t,
      tally,
      emit: (entry) => keep(entries, entry),
      async runCall(call, input) {
        const outcome = await runTool(caller, call.name, input);
        if ('held' in outcome) throw new Error('A read was held');
        const result = resultEntry(call, outcome);
        entries.push(call, result);
        countCall(tally, call.name, result.code);
        show({ steps: [...card.steps, { name: call.name, ok: result.ok, summary: result.summary }] });
      },
    });
  const fault = await whileLive(run, () => withDeadline(MOST_SECONDS * 1000, [parent.signal, run.stopped], talk));
  show(ending(fault, entries, situation));
  await withUser(run.userId, (handle) => markEnded(handle, run.id)).catch((err: unknown) =>
    log.warn({ err }, 'Could not end a sub-agent'),
  );
  return card;
}
