import { Check } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import { Button } from '@/app/_ui/button';
import { Notice } from '@/app/_ui/tone';
import type { Change } from '../../_rows/changed-rows';
import type { Decision } from '../_state/session';
import type { CallPart } from '../_state/turn';
import { useChat, wordFailure } from '../chat-context';
import styles from './card.module.css';
import { ReceiptRows } from './receipt-rows';

/** The exact rows of a write that waits, and the user's yes or no. */
export function Approval({ call, canDecide }: { call: CallPart; canDecide: boolean }): ReactNode {
  const { words, session } = useChat();
  if (!call.approval) return null;
  const { approvalId, preview } = call.approval;
  const { rows = [], row_count } = (preview ?? {}) as { rows?: Change[]; row_count?: number };
  // A settled card shrinks, so the second half of a double click could land on the next one.
  const decide = (decision: Decision) => (click: MouseEvent) =>
    click.detail < 2 && session.decide([approvalId], decision);
  return (
    <>
      <ReceiptRows changes={rows} total={row_count} />
      {call.problem && <Notice tone="danger">{wordFailure(call.problem, words)}</Notice>}
      <div className={styles.decision}>
        <Button variant="primary" disabled={!canDecide} onClick={decide('approve')}>
          <Check />
          {words.approval.approve}
        </Button>
        <Button disabled={!canDecide} onClick={decide('decline')}>
          {words.approval.decline}
        </Button>
      </div>
    </>
  );
}
