import { Gauge } from 'lucide-react';
import type { ReactNode } from 'react';
import { Columns, Row, Stack } from '@/app/_ui/arrange';
import { Card } from '@/app/_ui/card';
import { EmptyState } from '@/app/_ui/empty-state';
import { PageFrame } from '@/app/_ui/page-frame';
import type { PageWithQuery } from '@/app/_ui/query';
import { Tabs } from '@/app/_ui/segmented';
import { titled, viewer } from '@/app/_ui/viewer';
import { metricsReport } from '@/lib/assistant/metrics/report';
import { requireAdmin } from '@/lib/auth/current-user';
import { LanguageCard, ProviderErrorsCard, ToolsCard } from './breakdowns';
import { Figures } from './figures';

const PERIODS = [1, 7, 30, 90];

export const generateMetadata = titled((t) => t('agent.metrics.title'));

export default async function MetricsPage({ searchParams }: PageWithQuery): Promise<ReactNode> {
  await requireAdmin();
  const [{ t, voice }, query] = await Promise.all([viewer(), searchParams]);
  const report = await metricsReport({ days: PERIODS.find((days) => String(days) === query.days) }, t);
  const tabs = PERIODS.map((days) => ({
    href: `/admin/metrics?days=${days}`,
    label: t('agent.metrics.days', { n: days }),
    current: days === report.days,
  }));
  const shown = { report, t, voice };
  return (
    <PageFrame title={t('agent.metrics.title')} description={t('agent.metrics.description')}>
      <Row>
        <Tabs label={t('agent.metrics.period')} tabs={tabs} />
      </Row>
      {report.replies.total === 0 ? (
        <Card>
          <EmptyState icon={<Gauge />} title={t('agent.metrics.emptyTitle')} text={t('agent.metrics.emptyText')} />
        </Card>
      ) : (
        <>
          <Figures {...shown} />
          <Columns wide>
            <ToolsCard {...shown} />
            <Stack>
              <ProviderErrorsCard {...shown} />
              <LanguageCard {...shown} />
            </Stack>
          </Columns>
        </>
      )}
    </PageFrame>
  );
}
