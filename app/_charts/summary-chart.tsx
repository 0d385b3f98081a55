'use client';

import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl/react';
import { Muted, Stack } from '@/app/_ui/arrange';
import { useKit } from '@/app/_ui/kit-context';
import { periodName } from '@/lib/calendar/period-name';
import type { Series, Summary } from '@/lib/ledger/reports/summarize-transactions';
import { Figure, Figures } from './figures';
import { COLORS } from './marks';
import { Change, RankedBars } from './ranked-bars';
import { groupLink, type Measure, measuresIn } from './summary-marks';
import { TimeChart } from './time-chart';

interface SeriesProps {
  data: Summary;
  series: Series;
}

/** Draws what `SummarizeTransactions` returned, one currency after another. */
export function SummaryChart({ data }: { data: Summary }): ReactNode {
  const t = useTranslations('screens.charts');
  const { voice } = useKit();
  const { date_from: from, date_to: to } = data.previous ?? {};
  const ranked = data.group_by === 'category' || data.group_by === 'account';
  return (
    <Stack>
      {from && to && (
        <Muted>{t('comparedWith', { period: periodName({ from, to }, { ...voice, calendar: data.calendar }) })}</Muted>
      )}
      {data.series.map((series) =>
        ranked ? (
          measuresIn(series).map((measure) => (
            <Ranking key={series.currency + measure} {...{ data, series, measure }} />
          ))
        ) : (
          <OverTime key={series.currency} {...{ data, series }} />
        ),
      )}
    </Stack>
  );
}

function Total({ series, measure }: { series: Series; measure: Measure }): ReactNode {
  const t = useTranslations('screens.charts');
  const previous = series[`previous_${measure}`];
  return (
    <Figure label={t(measure)} amount={series[measure]} currency={series.currency}>
      {previous && <Change amount={series[measure]} previous={previous} />}
    </Figure>
  );
}

function Ranking({ data, series, measure }: SeriesProps & { measure: Measure }): ReactNode {
  const t = useTranslations('screens.charts');
  const { currency } = series;
  const previous = series[`previous_${measure}`];
  const bars = series.groups
    .map((group) => ({
      name: group.label,
      href: groupLink(data, series, group, [measure]),
      amount: group[measure],
      previous: group[`previous_${measure}`],
    }))
    .filter((bar) => Number(bar.amount) || Number(bar.previous));
  return (
    <div>
      <Figures>
        <Total series={series} measure={measure} />
        {previous && <Figure label={t('previousPeriod')} amount={previous} currency={currency} />}
      </Figures>
      <RankedBars
        label={t(measure)}
        total={previous ? undefined : series[measure]}
        previousLabel={t('previous')}
        {...{ currency, bars }}
      />
    </div>
  );
}

function OverTime({ data, series }: SeriesProps): ReactNode {
  const t = useTranslations('screens.charts');
  const measures = measuresIn(series).toReversed();
  const compared = data.previous && measures.slice(-1);
  const columns = [...measures, ...(compared ?? []).map((measure) => `previous_${measure}` as const)];
  const marks = series.groups.flatMap((group) => {
    const { date_from: from, date_to: to } = group;
    const amounts = columns.map((column) => group[column] ?? '0');
    return from && to ? { from, to, amounts, href: groupLink(data, series, group, measures) } : [];
  });
  return (
    <div>
      <Figures>
        {measures.map((measure) => (
          <Total key={measure} series={series} measure={measure} />
        ))}
        {measures.length > 1 && (
          <Figure label={t('net')} amount={series.net} currency={series.currency} flow="signed" />
        )}
      </Figures>
      <TimeChart
        label={measures.length > 1 ? t('flow') : t(measures[0] ?? 'spending')}
        shape="bars"
        currency={series.currency}
        calendar={data.calendar}
        series={columns.map((column) => ({ label: t(column), color: COLORS[column] }))}
        marks={marks}
      />
    </div>
  );
}
