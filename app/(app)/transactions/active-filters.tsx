import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl/react';
import { Row } from '@/app/_ui/arrange';
import { ButtonLink } from '@/app/_ui/button';
import { RemovableChip } from '@/app/_ui/chip';
import { useKit } from '@/app/_ui/kit-context';
import { rowsLink } from '@/app/_ui/query';
import { formatDate } from '@/lib/calendar/format-date';
import { periodName } from '@/lib/calendar/period-name';
import { currencyName } from '@/lib/money/format-money';
import type { Filters } from './filters';

/** A chip for each filter that the bar's own controls do not show. */
export function ActiveFilters({ filters }: { filters: Filters }): ReactNode {
  const t = useTranslations('shell.filters');
  const { voice, labels } = useKit();
  const {
    date_from: from,
    date_to: to,
    type = [],
    category = [],
    account,
    currency,
    min_amount,
    max_amount,
    sort,
  } = filters;
  const dates =
    from && to
      ? periodName({ from, to }, voice)
      : (from && t('since', { date: formatDate(from, voice) })) || (to && t('until', { date: formatDate(to, voice) }));

  const chips: [string | undefined, Filters][] = [
    [dates, { date_from: undefined, date_to: undefined }],
    ...type.map((one): [string, Filters] => [labels.types[one], { type: type.filter((other) => other !== one) }]),
    ...category.map((one): [string, Filters] => [one, { category: category.filter((other) => other !== one) }]),
    [account, { account: undefined }],
    [currency && currencyName(currency, voice), { currency: undefined }],
    [min_amount && t('atLeast', { amount: min_amount }), { min_amount: undefined }],
    [max_amount && t('atMost', { amount: max_amount }), { max_amount: undefined }],
    [sort && t(`sorts.${sort}`), { sort: undefined }],
  ];
  const shown = chips.flatMap(([text, without]) => (text ? { text, href: rowsLink({ ...filters, ...without }) } : []));
  if (shown.length === 0) return null;
  return (
    <Row>
      {shown.map(({ text, href }) => (
        <RemovableChip key={href} href={href} text={text} label={t('remove', { filter: text })} />
      ))}
      {shown.length > 1 && (
        <ButtonLink variant="ghost" small href="/transactions">
          {t('clearAll')}
        </ButtonLink>
      )}
    </Row>
  );
}
