import { Minus, Pencil, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Amount } from '@/app/_ui/amount';
import { Facts } from '@/app/_ui/facts';
import { List, ListRow } from '@/app/_ui/list';
import { translator } from '@/lib/i18n/translator';
import type { ChangedRow } from '@/lib/ledger/changes/describe-change';
import type { Profile } from '@/lib/ledger/profile';
import { formatMoney } from '@/lib/money/format-money';
import styles from './changed-rows.module.css';
import { type WordedRow, wordRow } from './word-row';

const ICONS = { added: Plus, edited: Pencil, removed: Minus };

/** The rows of a change or of its preview, in any table. What an edit replaced is struck through. */
export function ChangedRows({ rows, user }: { rows: ChangedRow[]; user: Profile }): ReactNode {
  return (
    <List>
      {rows.map((row) => (
        <Changed key={`${row.table} ${(row.after ?? row.before)?.id}`} row={row} user={user} />
      ))}
    </List>
  );
}

function compared(was: WordedRow['facts'][string], now: WordedRow['facts'][string]): ReactNode {
  if ((was || '') === (now || '')) return now;
  return (
    <>
      {was && <del className={styles.was}>{was}</del>} {now && <ins className={styles.now}>{now}</ins>}
    </>
  );
}

function Changed({ row, user }: { row: ChangedRow; user: Profile }): ReactNode {
  const [before, after] = [row.before, row.after].map((side) => side && wordRow(row.table, side, user));
  const [was, now] = [before ?? after, after ?? before];
  if (!was || !now) return null;
  const effect = before ? (after ? 'edited' : 'removed') : 'added';
  const Icon = ICONS[effect];
  const [paid, pays] = [was, now].map(({ money }) => money && formatMoney(money.amount, money.currency, user));
  return (
    <ListRow
      icon={
        <span role="img" aria-label={translator(user)(`shell.activity.effects.${effect}`)} className={styles[effect]}>
          <Icon />
        </span>
      }
      title={now.title}
      detail={
        <Facts>
          {was.title !== now.title && compared(was.title, undefined)}
          {Object.keys(now.facts).map((key) => compared(was.facts[key], now.facts[key]))}
        </Facts>
      }
      value={now.money && <Amount amount={now.money.amount} currency={now.money.currency} />}
      valueDetail={paid !== pays && compared(paid, undefined)}
    />
  );
}
