import type { ReactNode } from 'react';
import { Card } from '@/app/_ui/card';
import { currencyOptions } from '@/app/_ui/currency-options';
import { PageFrame } from '@/app/_ui/page-frame';
import { titled } from '@/app/_ui/viewer';
import { requireUser } from '@/lib/auth/current-user';
import { listAccounts } from '@/lib/ledger/accounts/list-accounts';
import { readLedger } from '@/lib/ledger/session';
import { AddButton } from '../_parts/add-button';
import { AccountCard } from './account-card';
import { AccountForm } from './account-forms';
import { AccountTotals } from './account-totals';
import styles from './accounts.module.css';
import { TransferButton } from './transfer-button';

export const generateMetadata = titled((t) => t('shell.nav.accounts'));

export default async function AccountsPage(): Promise<ReactNode> {
  const user = await requireUser();
  const { ledger, data } = await readLedger(user.id, async (ledger) => ({ ledger, ...(await listAccounts(ledger)) }));
  const { t } = ledger;
  const currencies = currencyOptions(user);
  const cards = (archived: boolean): ReactNode[] =>
    data.accounts
      .filter((account) => account.archived === archived)
      .map((account) => <AccountCard key={account.id} {...{ ledger, account, currencies }} />);
  const archive = cards(true);
  const actions = (
    <>
      <TransferButton ledger={ledger} currencies={currencies} />
      <AddButton title={t('screens.accounts.add')}>
        <AccountForm ledger={ledger} currencies={currencies} />
      </AddButton>
    </>
  );

  return (
    <PageFrame title={t('shell.nav.accounts')} actions={actions}>
      <Card>
        <AccountTotals ledger={ledger} list={data} size="hero" />
      </Card>
      <div className={styles.cards}>{cards(false)}</div>
      {archive.length > 0 && (
        // An archived account's money is part of the total, so it stays in sight.
        <details
          className={styles.archive}
          open={data.accounts.some(({ archived, balance }) => archived && Number(balance))}
        >
          <summary>{t('screens.accounts.archived', { count: archive.length })}</summary>
          <div className={styles.cards}>{archive}</div>
        </details>
      )}
    </PageFrame>
  );
}
