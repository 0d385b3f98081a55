import type { ReactNode } from 'react';
import { Amount } from '@/app/_ui/amount';
import { Card } from '@/app/_ui/card';
import { Link } from '@/app/_ui/link';
import { rowsLink } from '@/app/_ui/query';
import { Badge } from '@/app/_ui/tone';
import { lengthInDays } from '@/lib/calendar/iso-date';
import { periodName } from '@/lib/calendar/period-name';
import { periodAround } from '@/lib/calendar/periods';
import { toDecimal } from '@/lib/money/decimal';
import styles from './home.module.css';
import type { Home } from './read-home';

export function MonthCard({ ledger: { t, today, profile }, series }: Home): ReactNode {
  const month = periodAround(today, 'month', profile);
  const zero = toDecimal(0n, profile.currency);
  const shown = series.length > 0 ? series : [{ currency: profile.currency, spending: zero, income: zero, net: zero }];
  const daysLeft = (
    <span className={styles.daysLeft}>
      <Badge>{t('shell.home.daysLeft', { count: lengthInDays({ ...month, from: today }) })}</Badge>
    </span>
  );
  return (
    <Card title={periodName(month, profile)} action={daysLeft}>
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
    <Link href={href} className={styles.figure}>
      <span className={styles.label}>{label}</span> {children}
    </Link>
  );
}
