import type { ReactNode } from 'react';
import { ButtonLink } from '@/app/_ui/button';
import { Notice } from '@/app/_ui/tone';
import { formatList } from '@/lib/i18n/formatters';
import type { Ledger } from '@/lib/ledger/ledger';
import { currencyName } from '@/lib/money/format-money';

export function MissingRates({
  ledger,
  missing,
  link,
}: {
  ledger: Ledger;
  missing: string[];
  link?: boolean;
}): ReactNode {
  const { t, profile } = ledger;
  const named = (code: string): string => `${currencyName(code, profile)} (${code})`;
  const action = link && (
    <ButtonLink href="/rates" small>
      {t('screens.rates.add')}
    </ButtonLink>
  );
  if (missing.length === 0) return null;
  return (
    <Notice tone="warning" action={action}>
      {t('screens.rates.missing', { count: missing.length, currencies: formatList(missing.map(named), profile) })}
    </Notice>
  );
}
