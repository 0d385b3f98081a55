import type { ReactNode } from 'react';
import { rowsLink } from '@/app/_charts/rows-link';
import { Amount } from '@/app/_ui/amount';
import { Card } from '@/app/_ui/card';
import { List, ListRow } from '@/app/_ui/list';
import { SeeAll } from '../_home/see-all';
import { AccountTotals } from '../accounts/account-totals';
import { readCards } from './read-cards';

const SHOWN = 5;

export async function BalancesCard(): Promise<ReactNode> {
  const { ledger, list } = await readCards();
  const open = list.accounts.filter((account) => !account.archived);
  return (
    <Card title={ledger.t('shell.nav.accounts')} action={<SeeAll href="/accounts" t={ledger.t} />}>
      <AccountTotals ledger={ledger} list={list} size="large" />
      {open.length > 1 && (
        <List>
          {open.slice(0, SHOWN).map(({ id, name, balance, currency }) => (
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
