import { lazy, memo, type ReactNode, Suspense } from 'react';
import { changeIdOf } from '@/lib/ledger/changes/change-id';
import type { CallPart } from '../_state/turn';
import { useChat, useCounted } from '../chat-context';
import { Approval } from './approval';
import { CallDetails } from './call-details';
import { Card } from './card';
import styles from './card.module.css';
import { Fold } from './fold';
import { ReceiptRows } from './receipt-rows';
import { listOf, receiptOf } from './records';
import { ResultTable } from './result-table';
import { toolIcon, toolLabel } from './tool-looks';
import { UndoButton } from './undo-button';

const Chart = lazy(() => import('./chart'));

interface CallCardProps {
  call: CallPart;
  isUndone: boolean;
  canDecide: boolean;
  isTableOpen: boolean;
  /** Opens this reply's table with that id and closes any other; an empty id closes them all. */
  chooseTable: (id: string) => void;
}

export const CallCard = memo(function CallCard(props: CallCardProps): ReactNode {
  const { call, isUndone, canDecide, isTableOpen, chooseTable } = props;
  const { words, session } = useChat();
  const counted = useCounted();
  const { name, state } = call;
  const [title, changeId, list] = [toolLabel(name, words), changeIdOf(call), listOf(call)];
  const summary = state === 'unanswered' ? words.card.unanswered : call.summary;
  return (
    <Card icon={toolIcon(name)} title={title} state={isUndone ? 'undone' : state} summary={summary}>
      {changeId !== undefined && <ReceiptRows changes={receiptOf(call)} />}
      {name === 'SummarizeTransactions' && state === 'done' && (
        <div className={styles.chart}>
          <Suspense>
            <Chart data={call.data} />
          </Suspense>
        </div>
      )}
      <div className={styles.foot} hidden={call.approval !== undefined}>
        {list && (
          <Fold
            label={counted(words.card.rows, list.rows.length)}
            open={isTableOpen}
            onToggle={(open) => chooseTable(open ? call.id : '')}
          >
            <ResultTable {...list} label={title} />
          </Fold>
        )}
        <Fold label={words.card.details}>
          <CallDetails call={call} />
        </Fold>
        {changeId !== undefined && !isUndone && <UndoButton label={words.undo} undo={() => session.undo(changeId)} />}
      </div>
      <Approval call={call} canDecide={canDecide} />
    </Card>
  );
});
