import Link from 'next/link';
import type { ReactNode } from 'react';
import { periodName } from '@/app/_charts/period-name';
import { rowsLink } from '@/app/_charts/rows-link';
import { Amount } from '@/app/_ui/amount';
import { Card } from '@/app/_ui/card';
import { Badge } from '@/app/_ui/tone';
import { type DateRange, type IsoDate, lengthInDays } from '@/lib/calendar/iso-date';
import type { Translator } from '@/lib/i18n/translator';
import type { Profile } from '@/lib/ledger/profile';
import type { Series } from '@/lib/ledger/reports/summarize-transactions';
import { toDecimal } from '@/lib/money/decimal';
import styles from './home.module.css';

type Figures = Pick<Series, 'currency' | 'spending' | 'income' | 'net'>;

interface MonthCardProps {
  /** One for each currency, since they are never added together. */
  series: Figures[];
  month: DateRange;
  today: IsoDate;
  user: Profile;
  t: Translator;
}

export function MonthCard({ series, month, today, user, t }: MonthCardProps): ReactNode {
  const zero = toDecimal(0n, user.currency);
  const shown = series.length > 0 ? series : [{ currency: user.currency, spending: zero, income: zero, net: zero }];
  const daysLeft = (
    <span className={styles.daysLeft}>
      <Badge>{t('shell.home.daysLeft', { count: lengthInDays({ ...month, from: today }) })}</Badge>
    </span>
  );
  return (
    <Card title={periodName(month, user)} action={daysLeft}>
      {shown.map(({ currency, spending, income, net }, index) => {
        const rows = (...type: string[]): string =>
          rowsLink({ period: 'this_month', type, currency: shown.length > 1 ? currency : undefined });
        return (
          <div key={currency} className={styles.figures}>
            <Figure label={t('shell.home.spending')} href={rows('expense', 'refund')}>
              <Amount amount={spending} currency={currency} size={index === 0 ? 'hero' : 'large'} />
            </Figure>
            <Figure label={t('shell.home.income')} href={rows('income')}>
              <Amount amount={income} currency={currency} size="large" />
            </Figure>
            <Figure label={t('shell.home.net')} href={rows()}>
              <Amount amount={net} currency={currency} size="large" flow="signed" />
            </Figure>
          </div>
        );
      })}
    </Card>
  );
}

function Figure({ label, href, children }: { label: string; href: string; children: ReactNode }): ReactNode {
  return (
    <Link href={href} prefetch={false} className={styles.figure}>
      <span className={styles.label}>{label}</span> {children}
    </Link>
  );
}
