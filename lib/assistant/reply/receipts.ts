import type { UserHandle } from '@/db/user-handle';
import { committedCalls } from '@/lib/ledger/changes/attempt-write';
import { changeIdOf } from '@/lib/ledger/changes/change-id';
import { type Entry, resultsOf, unansweredCalls } from './entries';
import { argumentsOf, newCallId } from './parts-to-frames';

/** A call and its result for each write that the change log holds under this request id, and `shown` does not. */
export async function missingReceipts(
  handle: UserHandle,
  requestId: string,
  shown: readonly Entry[],
): Promise<Entry[]> {
  const known = new Set(resultsOf(shown).map(changeIdOf));
  const open = unansweredCalls(shown);
  const missing = (await committedCalls(handle, requestId)).filter((write) => !known.has(write.data.change_id));
  return missing.flatMap(({ name, summary, data, undone, ...write }): Entry[] => {
    const given = argumentsOf(write.arguments);
    const index = open.findIndex(
      (call) => call.name === name && JSON.stringify(call.arguments) === JSON.stringify(given),
    );
    const [call] = index < 0 ? [] : open.splice(index, 1);
    const id = call?.id ?? newCallId();
    const result: Entry = {
      type: 'tool_result',
      id,
      name,
      ok: true,
      summary,
      data,
      _detail: { undone_since: undone || undefined },
    };
    return call ? [result] : [{ type: 'tool_call', id, name, arguments: given, _reasoning: '' }, result];
  });
}
