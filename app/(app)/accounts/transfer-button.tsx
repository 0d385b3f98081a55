import { ArrowLeftRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Stack } from '@/app/_ui/arrange';
import { DialogButton } from '@/app/_ui/dialog';
import type { Option } from '@/app/_ui/field';
import { Notice } from '@/app/_ui/tone';
import type { Ledger } from '@/lib/ledger/ledger';
import { choicesOf } from '../_transactions/choices';
import { TransactionForm } from '../_transactions/transaction-form';
import { TransactionsScope } from '../_transactions/transactions-scope';
import { usableAccounts } from '../_transactions/usable-accounts';
import { AccountForm } from './account-forms';

/** With only one account to use, it offers to add the second. */
export function TransferButton({ ledger, currencies }: { ledger: Ledger; currencies: Option[] }): ReactNode {
  const { t } = ledger;
  const choices = choicesOf(ledger);
  return (
    <DialogButton
      title={t('screens.accounts.transferTitle')}
      icon={<ArrowLeftRight />}
      trigger={t('shell.kit.types.transfer')}
    >
      {usableAccounts(choices).length > 1 ? (
        <TransactionsScope choices={choices}>
          <TransactionForm only="transfer" />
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
