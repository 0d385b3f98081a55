import type { ReactNode } from 'react';
import { Row } from '@/app/_ui/arrange';
import { AmountField, type Option, SelectField } from '@/app/_ui/field';
import { Form, SubmitButton } from '@/app/_ui/form';
import type { AccountWithBalance } from '@/lib/ledger/accounts/list-accounts';
import type { Ledger } from '@/lib/ledger/ledger';
import { currencySymbol, formatDecimal } from '@/lib/money/format-money';
import { Aside, DeleteButton } from '../_parts/dialog-parts';
import { NameField } from '../_parts/name-field';
import { saveAccountAction } from './actions';

interface Props {
  ledger: Ledger;
  account: AccountWithBalance;
}

// A phone's decimal keypad has no minus, and a card's balance needs one.
const SIGNED = { inputMode: 'text' } as const;

export function AccountForm(props: { ledger: Ledger; account?: AccountWithBalance; currencies: Option[] }): ReactNode {
  const { ledger, account, currencies } = props;
  const { t, profile } = ledger;
  return (
    <Form action={saveAccountAction} submit={t('shell.fields.save')}>
      {account && <input type="hidden" name="account" value={account.id} />}
      <NameField t={t} name={account?.name} />
      <SelectField
        name="currency"
        label={t('shell.fields.currency')}
        options={currencies}
        defaultValue={account?.currency ?? profile.currency}
      />
      <OpeningBalanceField ledger={ledger} account={account} />
    </Form>
  );
}

export function OpeningBalanceForm({ ledger, account }: Props): ReactNode {
  const unit = currencySymbol(account.currency, ledger.profile);
  return (
    <Form action={saveAccountAction} submit={ledger.t('shell.fields.save')}>
      <input type="hidden" name="account" value={account.id} />
      <OpeningBalanceField {...{ ledger, account, unit }} data-autofocus />
    </Form>
  );
}

function OpeningBalanceField(props: { ledger: Ledger; account?: AccountWithBalance; unit?: string }): ReactNode {
  const { ledger, account, ...field } = props;
  const { t, profile } = ledger;
  return (
    <AmountField
      name="opening_balance"
      label={t('screens.accounts.opening')}
      hint={t('screens.accounts.openingHint')}
      defaultValue={account && Number(account.opening_balance) ? formatDecimal(account.opening_balance, profile) : ''}
      {...SIGNED}
      {...field}
    />
  );
}

export function BankSaysForm({ ledger: { t, profile }, account }: Props): ReactNode {
  return (
    <Form action={saveAccountAction} submit={t('screens.accounts.adjust')}>
      <input type="hidden" name="account" value={account.id} />
      <AmountField
        name="balance"
        label={t('screens.accounts.bankBalance')}
        hint={t('screens.accounts.bankHint')}
        unit={currencySymbol(account.currency, profile)}
        required
        data-autofocus
        {...SIGNED}
      />
    </Form>
  );
}

/** Deleting an account in use is refused here, with Archive beside the refusal. */
export function CloseAccountForm({ ledger: { t }, account }: Props): ReactNode {
  return (
    <Aside text={t('screens.accounts.closeHint')}>
      <Form action={saveAccountAction}>
        <input type="hidden" name="account" value={account.id} />
        <Row>
          <SubmitButton variant="secondary" name="archived" value={String(!account.archived)}>
            {t(account.archived ? 'screens.accounts.reopen' : 'screens.accounts.archive')}
          </SubmitButton>
          <DeleteButton t={t} />
        </Row>
      </Form>
    </Aside>
  );
}
