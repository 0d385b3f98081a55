import { ChartColumn } from 'lucide-react';
import type { ReactNode } from 'react';
import { COLORS } from '@/app/_charts/marks';
import { SummaryChart } from '@/app/_charts/summary-chart';
import { TimeChart } from '@/app/_charts/time-chart';
import { Card } from '@/app/_ui/card';
import { ClientMessages } from '@/app/_ui/client-messages';
import { EmptyState } from '@/app/_ui/empty-state';
import { PageFrame } from '@/app/_ui/page-frame';
import type { PageWithQuery } from '@/app/_ui/query';
import { rowsLink } from '@/app/_ui/query';
import { titled } from '@/app/_ui/viewer';
import { requireUser } from '@/lib/auth/current-user';
import { translator } from '@/lib/i18n/translator';
import { Refusal } from '@/lib/input/refusal';
import type { BalanceSeries } from '@/lib/ledger/reports/balance-over-time';
import { readLedger } from '@/lib/ledger/session';
import { currencyName } from '@/lib/money/format-money';
import { keepRefusal, RefusedAddress } from '../_parts/refusals';
import { type Report, readReport } from './read-report';
import { ReportControls } from './report-controls';

export const generateMetadata = titled((t) => t('shell.nav.reports'));

export default async function ReportsPage({ searchParams }: PageWithQuery): Promise<ReactNode> {
  const user = await requireUser();
  const t = translator(user);
  const query = await searchParams;
  const report = await readLedger(user.id, (ledger) => readReport(ledger, query)).catch(keepRefusal);
  if (report instanceof Refusal) {
    return (
      <PageFrame title={t('shell.nav.reports')}>
        <RefusedAddress refusal={report} href="/reports" label={t('screens.startOver')} />
      </PageFrame>
    );
  }

  const { summaries, account } = report;
  const balances = report.balances.filter(({ points }) => points.some(({ balance }) => Number(balance)));
  return (
    <PageFrame
      title={t('shell.nav.reports')}
      description={account && t('screens.reports.only', { name: account.name })}
    >
      <ReportControls report={report} />
      <ClientMessages pick={({ screens }) => ({ screens: { charts: screens.charts } })}>
        {summaries.map(({ title, data }) => (
          <Card key={title} title={t(`screens.reports.${title}`)}>
            <SummaryChart data={data} />
          </Card>
        ))}
        {balances.map((series) => (
          <BalanceCard key={series.currency} report={report} series={series} />
        ))}
      </ClientMessages>
      {summaries.length + balances.length === 0 && (
        <Card>
          <EmptyState icon={<ChartColumn />} title={t('screens.reports.empty')} text={t('screens.reports.emptyText')} />
        </Card>
      )}
    </PageFrame>
  );
}

function BalanceCard({ report, series: { currency, points } }: { report: Report; series: BalanceSeries }): ReactNode {
  const { t, profile } = report.ledger;
  const filter = { account: report.account?.id, currency: report.balances.length > 1 ? currency : undefined };
  const marks = points.map(({ date_from, date_to, balance }) => ({
    from: date_from,
    to: date_to,
    amounts: [balance],
    href: rowsLink({ ...filter, date_from, date_to }),
  }));
  return (
    <Card title={t('ledger.report.balance')} description={filter.currency && currencyName(currency, profile)}>
      <TimeChart
        label={t('ledger.report.balance')}
        shape="line"
        calendar={report.rhythm.calendar}
        series={[{ label: t('screens.charts.balance'), color: COLORS.balance }]}
        {...{ currency, marks }}
      />
    </Card>
  );
}
