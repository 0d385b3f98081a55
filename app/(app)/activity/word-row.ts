import { formatDate } from '@/lib/calendar/format-date';
import type { IsoDate } from '@/lib/calendar/iso-date';
import { translator } from '@/lib/i18n/translator';
import type { ChangedRow } from '@/lib/ledger/changes/describe-change';
import type { Profile } from '@/lib/ledger/profile';
import type { MovementView } from '@/lib/ledger/transactions/view';
import type { Decimal } from '@/lib/money/decimal';
import { currencyName, formatDecimal, formatMoney } from '@/lib/money/format-money';
import { arrivedText } from '../_transactions/arrived-text';

/** One side of a changed row in words. A fact keeps its key on both sides, so that the two can be compared. */
export interface WordedRow {
  title: string;
  facts: Record<string, string | false | null | undefined>;
  money?: { amount: Decimal; currency: string };
}

type Views = { [Row in ChangedRow as Row['table']]: NonNullable<Row['after']> };

export function wordRow<Table extends keyof Views>(table: Table, view: Views[Table], user: Profile): WordedRow {
  const t = translator(user);
  const day = (date: IsoDate): string => formatDate(date, user);
  const movement = (row: MovementView, more: WordedRow['facts']): WordedRow => ({
    title: row.description || t('shell.activity.noDescription'),
    money: row,
    facts: {
      type: t(`shell.kit.types.${row.type}`),
      category: row.category,
      account: row.to_account ? t('shell.transactions.route', { from: row.account, to: row.to_account }) : row.account,
      arrived: arrivedText(row, user),
      ...more,
    },
  });
  const words: { [Each in keyof Views]: (row: Views[Each]) => WordedRow } = {
    transactions: (row) => movement(row, { date: day(row.date) }),
    recurring: (row) =>
      movement(row, {
        frequency: t(`shell.activity.frequencies.${row.frequency}`),
        next: row.next_date && t('ledger.recurring.next', { date: day(row.next_date) }),
        end: row.end_date && t('ledger.period.until', { date: day(row.end_date) }),
      }),
    accounts: ({ name, currency, opening_balance, archived }) => ({
      title: name,
      facts: {
        opening: t('shell.activity.opening', { amount: formatMoney(opening_balance, currency, user) }),
        archived: archived && t('shell.activity.archived'),
      },
    }),
    categories: ({ name, kind }) => ({ title: name, facts: { kind: t(`shell.kit.types.${kind}`) } }),
    rules: ({ text, category }) => ({ title: text, facts: { category } }),
    budgets: (row) => ({
      title: row.category,
      money: row,
      facts: { since: t('ledger.period.since', { date: day(row.since) }) },
    }),
    rates: ({ currency, to_currency, rate, date }) => ({
      title: currencyName(currency, user),
      facts: { rate: `${formatDecimal(rate, user)} ${currencyName(to_currency, user)}`, date: day(date) },
    }),
  };
  return words[table](view);
}
