import { FileUp, ReceiptText, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { rowsLink } from '@/app/_charts/rows-link';
import { ButtonLink } from '@/app/_ui/button';
import { Card } from '@/app/_ui/card';
import { EmptyState } from '@/app/_ui/empty-state';
import { PageFrame } from '@/app/_ui/page-frame';
import type { Query } from '@/app/_ui/query';
import { Notice } from '@/app/_ui/tone';
import { titled } from '@/app/_ui/viewer';
import { requireUser } from '@/lib/auth/current-user';
import { type Translator, translator } from '@/lib/i18n/translator';
import { readLedger } from '@/lib/ledger/session';
import { AddTransaction } from '../_transactions/add-transaction';
import { choicesOf } from '../_transactions/choices';
import { TransactionsScope } from '../_transactions/transactions-scope';
import { FileLinks } from './file-links';
import { FilterBar } from './filter-bar';
import { type Listing, loadListing } from './load-listing';
import { Pager } from './pager';
import { SelectableRows } from './selectable-rows';
import { Totals } from './totals';

export const generateMetadata = titled((t) => t('shell.nav.transactions'));

export default async function TransactionsPage({ searchParams }: { searchParams: Promise<Query> }): Promise<ReactNode> {
  const user = await requireUser();
  const t = translator(user);
  const { add, ...query } = await searchParams;
  const { choices, listing } = await readLedger(user.id, async (ledger) => ({
    choices: choicesOf(ledger),
    listing: await loadListing(ledger, query),
  }));
  const readable = 'list' in listing;
  const actions = (
    <>
      {readable && <FileLinks filters={listing.filters} t={t} />}
      <AddTransaction atOnce={add !== undefined} />
    </>
  );
  return (
    <TransactionsScope choices={choices}>
      <PageFrame title={t('shell.nav.transactions')} actions={actions}>
        <FilterBar filters={readable ? listing.filters : {}} />
        {readable ? (
          <Results listing={listing} t={t} />
        ) : (
          <Notice tone="danger" action={<ClearFilters t={t} />}>
            {listing.problem}
          </Notice>
        )}
      </PageFrame>
    </TransactionsScope>
  );
}

function ClearFilters({ t }: { t: Translator }): ReactNode {
  return <ButtonLink href="/transactions">{t('shell.filters.clear')}</ButtonLink>;
}

function Results({ listing, t }: { listing: Listing; t: Translator }): ReactNode {
  const { list, filters } = listing;
  if (list.total_count > 0) {
    return (
      <>
        <Totals list={list} t={t} />
        {/* Ticks carry over from page to page, but never to another set of rows. */}
        <SelectableRows key={rowsLink(filters)} rows={list.transactions} count={list.total_count} filters={filters} />
        <Pager listing={listing} t={t} />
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
          <ClearFilters t={t} />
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
