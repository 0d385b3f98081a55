'use client';

import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl/react';
import { Dialog } from '@/app/_ui/dialog';
import { useKit } from '@/app/_ui/kit-context';
import { List } from '@/app/_ui/list';
import { formatDate } from '@/lib/calendar/format-date';
import { addDays, type IsoDate } from '@/lib/calendar/iso-date';
import type { TransactionView } from '@/lib/ledger/transactions/view';
import { TransactionForm } from './transaction-form';
import { TransactionRow } from './transaction-row';
import styles from './transaction-rows.module.css';

interface Selection {
  ids: ReadonlySet<number>;
  toggle: (id: number) => void;
}

interface TransactionRowsProps {
  rows: TransactionView[];
  /** Puts the rows under a heading for each day. They must be in date order. */
  byDay?: boolean;
  /** The account that the list is narrowed to. */
  account?: string;
  /** While there is one, a tap ticks a row and does not open it. */
  selection?: Selection;
}

export function TransactionRows({ rows, byDay, account, selection }: TransactionRowsProps): ReactNode {
  const t = useTranslations('shell.transactions');
  const [editing, setEditing] = useState<TransactionView>();

  const list = (some: TransactionView[]): ReactNode => (
    <List spread={byDay}>
      {some.map((row) => (
        <TransactionRow
          key={row.id}
          row={row}
          dated={!byDay}
          account={account}
          ticked={selection?.ids.has(row.id)}
          onPress={() => (selection ? selection.toggle(row.id) : setEditing(row))}
        />
      ))}
    </List>
  );
  return (
    <div>
      {byDay
        ? [...new Set(rows.map(({ date }) => date))].map((day) => (
            <div key={day} className={styles.day}>
              <DayHeading day={day} />
              {list(rows.filter(({ date }) => date === day))}
            </div>
          ))
        : list(rows)}
      {editing && (
        <Dialog title={t('edit')} onClose={() => setEditing(undefined)}>
          <TransactionForm row={editing} />
        </Dialog>
      )}
    </div>
  );
}

function DayHeading({ day }: { day: IsoDate }): ReactNode {
  const { voice, today, labels } = useKit();
  const name = { [today]: labels.today, [addDays(today, -1)]: labels.yesterday }[day];
  return (
    <h2 className={styles.heading}>
      <span suppressHydrationWarning>{name ?? formatDate(day, voice, 'weekday')}</span>{' '}
      <time dateTime={day} suppressHydrationWarning>
        {formatDate(day, voice)}
      </time>
    </h2>
  );
}
