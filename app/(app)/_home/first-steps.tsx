import { CalendarDays, FileUp, FlaskConical, Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { ActionButton } from '@/app/_ui/action-button';
import { ButtonLink } from '@/app/_ui/button';
import { Card } from '@/app/_ui/card';
import { DialogButton } from '@/app/_ui/dialog';
import { addSampleAction } from '../_shell/sample-actions';
import { OpeningBalanceForm } from '../accounts/account-forms';
import styles from './home.module.css';
import type { Home } from './read-home';

export function FirstSteps({ ledger, accounts: { accounts } }: Home): ReactNode {
  const { t } = ledger;
  const account = accounts.find((one) => one.default);
  return (
    <Card title={t('shell.home.firstSteps')}>
      <div className={styles.steps}>
        {account && (
          <DialogButton icon={<Wallet />} title={t('shell.home.setBalance')}>
            <OpeningBalanceForm ledger={ledger} account={account} />
          </DialogButton>
        )}
        <ButtonLink href="/settings#money">
          <CalendarDays />
          {t('shell.home.setPayday')}
        </ButtonLink>
        <ButtonLink href="/import">
          <FileUp />
          {t('shell.transactions.import')}
        </ButtonLink>
        <ActionButton action={addSampleAction} input={undefined}>
          <FlaskConical />
          {t('shell.sample.add')}
        </ActionButton>
      </div>
    </Card>
  );
}
