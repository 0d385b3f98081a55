import type { ReactNode } from 'react';
import { Amount } from '@/app/_ui/amount';
import type { Translator } from '@/lib/i18n/translator';
import type { TransactionList } from '@/lib/ledger/transactions/list-transactions';
import styles from './transactions.module.css';

/** The sums of all matching rows, not only this page's. */
export function Totals({
  list: { totals, spending, currency: only },
  t,
}: {
  list: TransactionList;
  t: Translator;
}): ReactNode {
  const figures = totals.flatMap(({ type, currency, amount }) => {
    const net = type === 'expense' && spending.find((spent) => spent.currency === currency && spent.amount !== amount);
    return [{ kind: type, currency, amount }, ...(net ? [{ kind: 'net' as const, ...net }] : [])];
  });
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
