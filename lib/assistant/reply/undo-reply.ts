import { undoRequest } from '@/lib/ledger/changes/undo-change';
import { commit } from '@/lib/ledger/session';
import type { ReplyUndone } from '../frames';

/** Takes back all of a reply's writes as one change, or none of them if any row has changed since. */
export async function undoReply(userId: string, requestId: string): Promise<ReplyUndone> {
  const { summary, data } = await commit(userId, 'page', undoRequest, { request_id: requestId });
  return { summary, undone_change_ids: data.undone_change_ids };
}
