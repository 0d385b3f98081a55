import { CircleCheck, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { Amount } from '@/app/_ui/amount';
import { Card } from '@/app/_ui/card';
import { useKit } from '@/app/_ui/kit-context';
import { Notice } from '@/app/_ui/tone';
import { formatRange } from '@/lib/calendar/format-date';
import { formatList } from '@/lib/i18n/formatters';
import type { Reading } from '@/lib/statements/import/preview-import';
import styles from './import.module.css';

export function Summary({ reading }: { reading: Reading }): ReactNode {
  const t = useTranslations('statements.page');
  const { number } = useFormatter();
  const { voice } = useKit();
  const { count, net, duplicates, skipped, balance, convertedFrom, own, newAccounts, rows } = reading;
  const onlyMoneyIn = !own && rows.length > 1 && rows.every(({ amount }) => !amount.startsWith('-'));
  const counts = { fresh: count, duplicates: duplicates.count, skipped: skipped.count };
  return (
    <Card title={t('preview')} description={count + duplicates.count > 0 && formatRange(reading, voice)}>
      <dl className={styles.figures} aria-live="polite">
        {net.length > 0 && (
          <div className={styles.net}>
            <dt>{t('net')}</dt>
            {net.map((sum) => (
              <dd key={sum.currency}>
                <Amount {...sum} flow="signed" size="large" />
              </dd>
            ))}
          </div>
        )}
        {(['fresh', 'duplicates', 'skipped'] as const).map((name) => (
          <div key={name}>
            <dt>{t(name)}</dt>
            <dd>{number(counts[name])}</dd>
          </div>
        ))}
      </dl>
      {count === 0 && <Notice>{t('nothingNew')}</Notice>}
      {balance === 'holds' && (
        <Notice tone="positive" icon={<CircleCheck />}>
          {t('balanceHolds')}
        </Notice>
      )}
      {balance === 'differs' && (
        <Notice tone="warning" icon={<TriangleAlert />}>
          {t('balanceDiffers')}
        </Notice>
      )}
      {onlyMoneyIn && (
        <Notice tone="warning" icon={<TriangleAlert />}>
          {t('onlyMoneyIn')}
        </Notice>
      )}
      {convertedFrom && <Notice>{t('converted', { from: convertedFrom })}</Notice>}
      {own && <Notice>{t('ownExport')}</Notice>}
      {newAccounts.length > 0 && <Notice>{t('newAccounts', { names: formatList(newAccounts, voice) })}</Notice>}
    </Card>
  );
}
