import { FileUp, ReceiptText, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/app/_ui/button';
import { Card } from '@/app/_ui/card';
import { EmptyState } from '@/app/_ui/empty-state';
import { rowsLink } from '@/app/_ui/query';
import type { Translator } from '@/lib/i18n/translator';
import { Pager } from '../_parts/pager';
import type { Listing } from './load-listing';
import { SelectableRows } from './selectable-rows';
import { Totals } from './totals';

export function Results({
  listing: { list, filters, limit, offset },
  t,
}: {
  listing: Listing;
  t: Translator;
}): ReactNode {
  const from = (start: number): string => rowsLink({ ...filters, limit, offset: start > 0 ? start : undefined });
  const shown = { first: offset + 1, last: offset + list.transactions.length, count: list.total_count };
  if (list.total_count > 0) {
    return (
      <>
        <Totals list={list} ofAccount={Boolean(filters.account)} t={t} />
        {/* Ticks carry over from page to page, but never to another set of rows. */}
        <SelectableRows key={rowsLink(filters)} rows={list.transactions} count={list.total_count} filters={filters} />
        <Pager t={t} previous={offset > 0 && from(offset - limit)} next={list.truncated && from(offset + limit)}>
          {t('shell.pages.shown', shown)}
        </Pager>
      </>
    );
  }
  return (
    <Card>
      {Object.values(filters).some(Boolean) ? (
        <EmptyState
          icon={<SearchX />}
          title={t('shell.transactions.noMatch')}
          text={t('shell.transactions.noMatchText')}
        >
          <ButtonLink href="/transactions">{t('shell.filters.clear')}</ButtonLink>
        </EmptyState>
      ) : (
        <EmptyState icon={<ReceiptText />} title={t('shell.transactions.none')} text={t('shell.transactions.noneText')}>
          <ButtonLink href="/import">
            <FileUp />
            {t('shell.transactions.import')}
          </ButtonLink>
        </EmptyState>
      )}
    </Card>
  );
}
