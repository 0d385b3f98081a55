import type { ReactNode } from 'react';
import { Amount } from '@/app/_ui/amount';
import { Muted, Row } from '@/app/_ui/arrange';
import { ButtonLink } from '@/app/_ui/button';
import { Card } from '@/app/_ui/card';
import { DialogButton } from '@/app/_ui/dialog';
import type { Option } from '@/app/_ui/field';
import { rowsLink } from '@/app/_ui/query';
import { Badge } from '@/app/_ui/tone';
import type { AccountList } from '@/lib/ledger/accounts/list-accounts';
import type { Ledger } from '@/lib/ledger/ledger';
import { formatMoney } from '@/lib/money/format-money';
import { EditButton } from '../_parts/dialog-parts';
import { AccountForm, BankSaysForm, CloseAccountForm } from './account-forms';
import styles from './accounts.module.css';

interface AccountCardProps {
  ledger: Ledger;
  account: AccountList['accounts'][number];
  currencies: Option[];
}

export function AccountCard({ ledger, account, currencies }: AccountCardProps): ReactNode {
  const { t, profile } = ledger;
  const { name, currency } = account;
  const edit = (
    <EditButton t={t} name={name}>
      <AccountForm {...{ ledger, account, currencies }} />
      <CloseAccountForm ledger={ledger} account={account} />
    </EditButton>
  );
  return (
    <Card title={<bdi className={styles.name}>{name}</bdi>} action={edit}>
      <div>
        <Row justify="between">
          <Amount amount={account.balance} currency={currency} size="large" />
          {account.default && ledger.accounts.length > 1 && <Badge>{t('screens.accounts.default')}</Badge>}
        </Row>
        <Muted>
          {t('screens.accounts.opening')}: {formatMoney(account.opening_balance, currency, profile)}
        </Muted>
      </div>
      <Row>
        {!account.archived && (
          <DialogButton small title={name} trigger={t('screens.accounts.bankSays')}>
            <BankSaysForm ledger={ledger} account={account} />
          </DialogButton>
        )}
        <ButtonLink small variant="ghost" href={rowsLink({ account: account.id })}>
          {t('shell.nav.transactions')}
        </ButtonLink>
      </Row>
    </Card>
  );
}
