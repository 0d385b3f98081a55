import { type ReactNode, useState } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { Amount } from '@/app/_ui/amount';
import { Muted } from '@/app/_ui/arrange';
import { Button } from '@/app/_ui/button';
import { Facts } from '@/app/_ui/facts';
import { useKit } from '@/app/_ui/kit-context';
import { List, ListRow } from '@/app/_ui/list';
import { Badge } from '@/app/_ui/tone';
import { formatDate } from '@/lib/calendar/format-date';
import type { PreviewRow, Reading } from '@/lib/statements/import/preview-import';
import { Fold } from './fold';

const FIRST_SHOWN = 8;

interface RowFoldProps {
  title: string;
  count: number;
  rows: ReactNode[];
  open?: boolean;
}

function RowFold({ title, count, rows, open }: RowFoldProps): ReactNode {
  const t = useTranslations('statements.page');
  const { number } = useFormatter();
  const [all, setAll] = useState(false);
  const shown = all ? rows : rows.slice(0, FIRST_SHOWN);
  if (count === 0) return null;
  return (
    <Fold title={title} badge={<Badge>{number(count)}</Badge>} open={open}>
      <List label={title}>{shown}</List>
      {shown.length < rows.length && (
        <Button variant="ghost" onClick={() => setAll(true)}>
          {t('showMore')}
        </Button>
      )}
      {all && count > rows.length && <Muted>{t('firstOf', { shown: rows.length, count })}</Muted>}
    </Fold>
  );
}

export function RowLists({ reading: { count, rows, duplicates, skipped } }: { reading: Reading }): ReactNode {
  const t = useTranslations('statements.page');
  const { voice } = useKit();
  const transaction = ({ line, date, description, label, amount, currency }: PreviewRow): ReactNode => (
    <ListRow
      key={line}
      title={description || t('row', { line })}
      detail={
        <Facts>
          {formatDate(date, voice)}
          {label}
        </Facts>
      }
      value={<Amount amount={amount} currency={currency} flow="signed" />}
    />
  );
  const leftOut = skipped.rows.map(({ line, reason, text }) => (
    <ListRow
      key={line}
      title={t(`reasons.${reason}`)}
      detail={
        <Facts>
          {t('row', { line })}
          {text}
        </Facts>
      }
    />
  ));
  return (
    <>
      <RowFold open title={t('fresh')} count={count} rows={rows.map(transaction)} />
      <RowFold open title={t('skipped')} count={skipped.count} rows={leftOut} />
      <RowFold title={t('duplicates')} count={duplicates.count} rows={duplicates.rows.map(transaction)} />
    </>
  );
}
