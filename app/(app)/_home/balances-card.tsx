import type { ReactNode } from 'react';
import { Amount } from '@/app/_ui/amount';
import { Card } from '@/app/_ui/card';
import { List, ListRow } from '@/app/_ui/list';
import { rowsLink } from '@/app/_ui/query';
import { AccountTotals } from '../accounts/account-totals';
import type { Home } from './read-home';
import { SeeAll } from './see-all';

const SHOWN = 5;

export function BalancesCard({ ledger, accounts: list }: Home): ReactNode {
  // An archived account's money is part of the total, so it is listed until it is empty.
  const counted = list.accounts.filter(({ archived, balance }) => !archived || Number(balance));
  return (
    <Card title={ledger.t('shell.nav.accounts')} action={<SeeAll href="/accounts" t={ledger.t} />}>
      <AccountTotals ledger={ledger} list={list} size="large" />
      {counted.length > 1 && (
        <List>
          {counted.slice(0, SHOWN).map(({ id, name, balance, currency }) => (
            <ListRow
              key={id}
              title={name}
              href={rowsLink({ account: id })}
              value={<Amount amount={balance} currency={currency} />}
            />
          ))}
        </List>
      )}
    </Card>
  );
}
