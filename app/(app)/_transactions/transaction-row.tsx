import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl/react';
import { CategoryIcon } from '@/app/_ui/category-icon';
import { Facts } from '@/app/_ui/facts';
import { useKit } from '@/app/_ui/kit-context';
import { ListRow } from '@/app/_ui/list';
import { NEAR_DAYS } from '@/app/_ui/read-typed-date';
import { formatDate } from '@/lib/calendar/format-date';
import { daysBetween } from '@/lib/calendar/iso-date';
import type { TransactionView } from '@/lib/ledger/transactions/view';
import { arrivedText } from './arrived-text';
import { useChoices } from './choices-context';
import { MovementAmount } from './movement-amount';
import styles from './transaction-rows.module.css';

interface TransactionRowProps {
  row: TransactionView;
  dated: boolean;
  account?: string;
  /** Undefined when rows are not being selected. */
  ticked?: boolean;
  onPress: () => void;
}

export function TransactionRow({ row, dated, account, ticked, onPress }: TransactionRowProps): ReactNode {
  const t = useTranslations('shell');
  const { voice, today, labels } = useKit();
  const { accounts, categories, defaultAccount } = useChoices();
  const { type, to_account } = row;
  const categorised = type !== 'transfer' && type !== 'adjustment';
  const kind = categorised ? (row.category ?? t('fields.noCategory')) : labels.types[type];
  const title = row.description || kind;
  const unsaid = [account, defaultAccount.name, accounts.find(({ sample }) => sample)?.name];
  const namesAccount = !unsaid.includes(row.account);
  const arrived = to_account !== account && arrivedText(row, voice);

  const icon =
    ticked === undefined ? (
      <CategoryIcon kind={categorised ? categories.find(({ name }) => name === row.category)?.starter : type} />
    ) : (
      <label className={styles.tick}>
        <input type="checkbox" aria-label={title} checked={ticked} onChange={onPress} />
      </label>
    );
  return (
    <ListRow
      icon={icon}
      title={title}
      onClick={onPress}
      detail={
        <Facts>
          {type === 'refund' && labels.types.refund}
          {row.description && !to_account && kind}
          {row.split_id && t('transactions.split.part')}
          {to_account ? t('transactions.route', { from: row.account, to: to_account }) : namesAccount && row.account}
          {dated && formatDate(row.date, voice, Math.abs(daysBetween(row.date, today)) < NEAR_DAYS ? 'day' : 'date')}
        </Facts>
      }
      value={<MovementAmount row={row} account={account} />}
      valueDetail={arrived && <Facts>{arrived}</Facts>}
    />
  );
}
