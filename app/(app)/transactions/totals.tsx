import type { ReactNode } from 'react';
import { Amount } from '@/app/_ui/amount';
import type { Translator } from '@/lib/i18n/translator';
import type { TransactionList } from '@/lib/ledger/transactions/list-transactions';
import styles from './transactions.module.css';

interface TotalsProps {
  list: TransactionList;
  /** One account's transfers go in as well as out, so their sum would mean nothing. */
  ofAccount: boolean;
  t: Translator;
}

/** The sums of all matching rows, not only this page's. */
export function Totals({ list: { totals, spending, currency: only }, ofAccount, t }: TotalsProps): ReactNode {
  const figures = totals.flatMap(({ type, currency, amount }) => {
    if (ofAccount && type === 'transfer') return [];
    const net = type === 'expense' && spending.find((spent) => spent.currency === currency && spent.amount !== amount);
    return [{ kind: type, currency, amount }, ...(net ? [{ kind: 'net' as const, ...net }] : [])];
  });
  if (figures.length === 0) return null;
  return (
    <dl className={styles.totals}>
      {figures.map(({ kind, currency, amount }, index) => (
        <div
          key={kind + currency}
          className={currency === figures[index - 1]?.currency ? undefined : styles.firstOfCurrency}
        >
          <dt>
            {t(`shell.transactions.totals.${kind}`)}
            {only && ` (${t('ledger.currency.only', { currency: only })})`}
          </dt>
          <dd>
            <Amount amount={amount} currency={currency} flow={kind === 'adjustment' ? 'signed' : undefined} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
