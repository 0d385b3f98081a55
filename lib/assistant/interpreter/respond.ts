import type { InterpreterContext } from './context';
import type { ToolCall, Turn } from './conversation';
import { LEXICONS } from './lexicons';

/** The next step of the last turn: a tool call, or the reply. */
export function respond(_turns: Turn[], context: InterpreterContext): ToolCall | string {
  return LEXICONS[context.profile.locale].replies.help;
}
