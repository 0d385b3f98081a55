import type { ReactNode } from 'react';
import { Muted, Row } from '@/app/_ui/arrange';
import { Card } from '@/app/_ui/card';
import { List, ListRow } from '@/app/_ui/list';
import { Badge } from '@/app/_ui/tone';
import type { ProviderCode } from '@/lib/assistant/provider/failure';
import { figure, type Shown } from './shown';

/** Tools and their error codes keep the names that they have in the API and the log. */
export function ToolsCard({ report, t, voice }: Shown): ReactNode {
  return (
    <Card title={t('agent.metrics.tools')}>
      {report.tools.length === 0 ? (
        <Muted>{t('agent.metrics.noTools')}</Muted>
      ) : (
        <List>
          {report.tools.map(({ name, calls, errors, errors_by_code }) => (
            <ListRow
              key={name}
              title={name === 'unknown' ? t('agent.metrics.unknownTool') : <span translate="no">{name}</span>}
              value={figure(calls, voice)}
              valueDetail={errors > 0 && t('agent.metrics.errorCount', { n: errors })}
              detail={
                errors > 0 && (
                  <Row>
                    {Object.entries(errors_by_code).map(([code, count]) => (
                      <Badge key={code} tone="warning">
                        <bdi translate="no">{code}</bdi> × {figure(count, voice)}
                      </Badge>
                    ))}
                  </Row>
                )
              }
            />
          ))}
        </List>
      )}
    </Card>
  );
}

export function ProviderErrorsCard({ report, t, voice }: Shown): ReactNode {
  const errors = Object.entries(report.provider_errors) as [ProviderCode, number][];
  return (
    <Card title={t('agent.metrics.providerErrors')}>
      {errors.length === 0 ? (
        <Muted>{t('agent.metrics.noProviderErrors')}</Muted>
      ) : (
        <List>
          {errors.map(([code, count]) => (
            <ListRow key={code} title={t(`agent.metrics.failures.${code}`)} value={figure(count, voice)} />
          ))}
        </List>
      )}
    </Card>
  );
}

export function LanguageCard({ report, t, voice }: Shown): ReactNode {
  const shares = [
    ['replies', report.language.reply],
    ['reasoning', report.language.reasoning],
  ] as const;
  return (
    <Card title={t('agent.metrics.language')}>
      <List>
        {shares.map(([name, { checked, other_language, rate }]) => (
          <ListRow
            key={name}
            title={t(`agent.metrics.${name}`)}
            detail={t('agent.metrics.share', { part: other_language, whole: checked })}
            value={figure(rate, voice, { style: 'percent' })}
          />
        ))}
      </List>
    </Card>
  );
}
