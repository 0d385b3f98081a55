'use client';

import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl/react';
import { Amount } from '@/app/_ui/amount';
import { ButtonLink } from '@/app/_ui/button';
import { useKit } from '@/app/_ui/kit-context';
import type { CalendarName } from '@/lib/calendar/calendar-names';
import { periodName } from '@/lib/calendar/period-name';
import type { Series, TimeMark } from './marks';
import styles from './time-chart.module.css';
import { TimePlot } from './time-plot';
import { TimeTable } from './time-table';

interface TimeChartProps {
  label: string;
  shape: 'bars' | 'line';
  currency: string;
  series: readonly Series[];
  marks: readonly TimeMark[];
  /** The calendar that cut the marks, when it is not the user's. */
  calendar?: CalendarName;
}

/** Amounts over time. The figures of the mark under the pointer or focus stand above it, and serve as the legend. */
export function TimeChart({ label, shape, currency, series, marks, calendar }: TimeChartProps): ReactNode {
  const t = useTranslations('screens.charts');
  const kit = useKit();
  const voice = { ...kit.voice, calendar: calendar ?? kit.voice.calendar };
  const [chosen, choose] = useState<TimeMark>();
  const latest = marks.findLast(({ from, amounts }) => from <= kit.today && amounts.some((amount) => Number(amount)));
  const active = marks.find((mark) => mark.href === chosen?.href) ?? latest ?? marks[0];
  if (!active) return null;

  return (
    <figure aria-label={label} className={styles.chart}>
      <div className={styles.readout}>
        <p className={styles.period} suppressHydrationWarning>
          {periodName(active, voice)}
        </p>
        <ButtonLink href={active.href} variant="ghost" small className={styles.open}>
          {t('seeRows')}
          <ChevronRight className="mirror" />
        </ButtonLink>
        <dl className={styles.figures}>
          {series.map((one, index) => (
            <div key={one.label}>
              <dt>
                <span className={styles.swatch} style={{ background: one.color }} />
                {one.label}
              </dt>
              <dd>
                <Amount
                  amount={active.amounts[index] ?? '0'}
                  currency={currency}
                  size={shape === 'line' ? 'large' : undefined}
                />
              </dd>
            </div>
          ))}
        </dl>
      </div>
      <TimePlot {...{ shape, currency, series, marks, voice, active, choose }} />
      <TimeTable {...{ label, currency, series, marks, voice }} />
    </figure>
  );
}
