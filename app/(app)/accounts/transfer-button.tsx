import { ArrowLeftRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Stack } from '@/app/_ui/arrange';
import { DialogButton } from '@/app/_ui/dialog';
import type { Option } from '@/app/_ui/field';
import { Notice } from '@/app/_ui/tone';
import type { Ledger } from '@/lib/ledger/ledger';
import { choicesOf } from '../_transactions/choices';
import { TransactionsScope } from '../_transactions/transactions-scope';
import { usableAccounts } from '../_transactions/usable-accounts';
import { AccountForm } from './account-forms';
import { TransferForm } from './transfer-form';

/** With only one account to use, it offers to add the second. */
export function TransferButton({ ledger, currencies }: { ledger: Ledger; currencies: Option[] }): ReactNode {
  const { t } = ledger;
  const choices = choicesOf(ledger);
  const trigger = (
    <>
      <ArrowLeftRight />
      {t('shell.kit.types.transfer')}
    </>
  );
  return (
    <DialogButton title={t('screens.accounts.transferTitle')} trigger={trigger}>
      {usableAccounts(choices).length > 1 ? (
        <TransactionsScope choices={choices}>
          <TransferForm />
        </TransactionsScope>
      ) : (
        <Stack>
          <Notice>{t('shell.transactions.needsAccount')}</Notice>
          <AccountForm ledger={ledger} currencies={currencies} />
        </Stack>
      )}
    </DialogButton>
  );
}
