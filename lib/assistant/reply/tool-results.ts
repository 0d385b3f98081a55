import type { Tally } from '../metrics/tally';
import type { ToolResult } from '../tools/run-tool';
import type { ResultEntry } from './entries';

export function resultEntry({ id, name }: { id: string; name: string }, result: ToolResult): ResultEntry {
  const entry: ResultEntry = {
    type: 'tool_result',
    id,
    name,
    ok: result.ok,
    summary: result.summary,
    data: result.data,
  };
  if (result.ok) return entry;
  const { code, message, hint, retryable, field, expected_args } = result;
  return { ...entry, code, _detail: { message, hint, retryable, field, expected_args } };
}

/** A name that the model made up is content, and is not recorded. */
export function countCall(tally: Tally, name: string, code?: string): void {
  const tool = code === 'UNKNOWN_TOOL' ? 'unknown' : name;
  tally.count('tool_call', tool);
  if (code) tally.count('tool_error', `${tool} ${code}`);
}
