import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl/react';
import { ButtonLink } from '@/app/_ui/button';
import { AmountField, SelectField } from '@/app/_ui/field';
import { useKit } from '@/app/_ui/kit-context';
import { byName } from '@/app/_ui/options';
import { Notice } from '@/app/_ui/tone';
import type { MovementView } from '@/lib/ledger/transactions/view';
import { shareMinorUnit } from '@/lib/money/currencies';
import { currencySymbol, formatDecimal } from '@/lib/money/format-money';
import type { AccountChoice } from './choices';

interface TransferFieldsProps {
  from: AccountChoice;
  accounts: AccountChoice[];
  row?: MovementView;
}

/** Where a transfer goes, and what arrived there when that is in another currency. */
export function TransferFields({ from, accounts, row }: TransferFieldsProps): ReactNode {
  const t = useTranslations('shell');
  const { voice } = useKit();
  const [toName, setToName] = useState(row?.to_account);
  const others = accounts.filter(({ id }) => id !== from.id);
  const to = others.find(({ name }) => name === toName) ?? others[0];
  if (!to) {
    const link = (
      <ButtonLink small href="/accounts">
        {t('transactions.addAccount')}
      </ButtonLink>
    );
    return <Notice action={link}>{t('transactions.needsAccount')}</Notice>;
  }
  const arrived = row?.to_currency === to.currency ? row.to_amount : undefined;
  return (
    <>
      <SelectField
        label={t('fields.toAccount')}
        name="to_account"
        options={others.map(byName)}
        value={to.name}
        onChange={(event) => setToName(event.target.value)}
      />
      {!shareMinorUnit(from.currency, to.currency) && (
        <AmountField
          key={to.currency}
          label={t('fields.toAmount')}
          name="to_amount"
          unit={currencySymbol(to.currency, voice)}
          defaultValue={arrived && formatDecimal(arrived, voice)}
        />
      )}
    </>
  );
}
