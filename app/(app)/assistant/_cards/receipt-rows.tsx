import type { ReactNode } from 'react';
import { type Change, ChangedRows } from '../../_rows/changed-rows';
import { useChat, useCounted } from '../chat-context';
import { Fold } from './fold';

const SHOWN_AT_FIRST = 5;

/** The rows of a write that was made or that waits. Past the first few, they are folded. */
export function ReceiptRows({ changes, total = changes.length }: { changes: Change[]; total?: number }): ReactNode {
  const { words } = useChat();
  const counted = useCounted();
  const rest = changes.slice(SHOWN_AT_FIRST);
  if (changes.length === 0) return null;
  return (
    <div>
      <ChangedRows rows={changes.slice(0, SHOWN_AT_FIRST)} words={words} />
      {rest.length > 0 && (
        <Fold label={counted(words.card.moreRows, total - SHOWN_AT_FIRST)}>
          <ChangedRows rows={rest} words={words} />
          {total > changes.length && <p>{counted(words.card.unlisted, total - changes.length)}</p>}
        </Fold>
      )}
    </div>
  );
}
