import { perform } from './acting/perform';
import { endsTurn, report } from './acting/report-write';
import type { InterpreterContext } from './context';
import type { ToolCall, Turn } from './conversation';
import { followChat } from './follow-chat';

/** The next step of the last turn: a tool call, or the reply. The steps so far are replayed from their results. */
export function respond(turns: readonly Turn[], context: InterpreterContext): ToolCall | string {
  const { meaning, scene } = followChat(turns, context);
  const results = turns.at(-1)?.results ?? [];
  const ending = results.findLast(endsTurn);
  if (ending) return report(ending, scene);
  const steps = perform(meaning, scene);
  let step = steps.next();
  for (const result of results) if (!step.done) step = steps.next(result);
  return step.value;
}
