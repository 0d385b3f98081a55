import type { ReactNode } from 'react';
import { Figure, Figures } from '@/app/_charts/figures';
import { Muted } from '@/app/_ui/arrange';
import { formatDate } from '@/lib/calendar/format-date';
import type { AccountList } from '@/lib/ledger/accounts/list-accounts';
import type { Ledger } from '@/lib/ledger/ledger';
import { currencyName } from '@/lib/money/format-money';
import { MissingRates } from '../rates/missing-rates';
import { RateText } from '../rates/rate-text';

interface AccountTotalsProps {
  ledger: Ledger;
  list: AccountList;
  size: 'large' | 'hero';
}

/** One total for each currency. They are combined only by the user's own rates, which it names. */
export function AccountTotals({ ledger, list: { totals, combined }, size }: AccountTotalsProps): ReactNode {
  const { t, profile } = ledger;
  const several = totals.length > 1 || Boolean(combined?.amount);
  return (
    <>
      {combined?.amount && (
        <div>
          <Figures>
            <Figure
              label={t('screens.accounts.combined')}
              amount={combined.amount}
              currency={combined.currency}
              size={size}
            />
          </Figures>
          {combined.rates.map((rate) => (
            <Muted key={rate.id}>
              <RateText rate={rate} voice={profile} /> ({formatDate(rate.date, profile)})
            </Muted>
          ))}
        </div>
      )}
      <Figures>
        {totals.map(({ currency, amount }) => (
          <Figure
            key={currency}
            label={several ? currencyName(currency, profile) : t('screens.accounts.total')}
            size={several ? 'large' : size}
            {...{ currency, amount }}
          />
        ))}
      </Figures>
      {combined && <MissingRates ledger={ledger} missing={combined.missing_rates} link />}
    </>
  );
}
