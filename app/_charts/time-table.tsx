import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl/react';
import { Amount } from '@/app/_ui/amount';
import { Link } from '@/app/_ui/link';
import type { DateVoice } from '@/lib/calendar/format-date';
import { periodName } from '@/lib/calendar/period-name';
import type { Series, TimeMark } from './marks';
import styles from './time-chart.module.css';

interface TimeTableProps {
  label: string;
  currency: string;
  series: readonly Series[];
  marks: readonly TimeMark[];
  voice: DateVoice;
}

/** A chart's figures as text. Its rows are drawn only once someone asks for them. */
export function TimeTable({ label, currency, series, marks, voice }: TimeTableProps): ReactNode {
  const t = useTranslations('screens.charts');
  const [open, setOpen] = useState(false);
  return (
    <details className={styles.fold} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t('showTable')}</summary>
      {open && (
        <table aria-label={label}>
          <thead>
            <tr>
              <th scope="col">{t('period')}</th>
              {series.map((one) => (
                <th key={one.label} scope="col">
                  {one.label}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {marks.map((mark) => (
              <tr key={mark.from}>
                <th scope="row">
                  <Link href={mark.href}>{periodName(mark, voice)}</Link>
                </th>
                {series.map((one, index) => (
                  <td key={one.label}>
                    <Amount amount={mark.amounts[index] ?? '0'} currency={currency} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </details>
  );
}
