import type { ReactNode } from 'react';
import { PageFrame } from '@/app/_ui/page-frame';
import type { PageWithQuery } from '@/app/_ui/query';
import { titled } from '@/app/_ui/viewer';
import { requireUser } from '@/lib/auth/current-user';
import { translator } from '@/lib/i18n/translator';
import { Refusal } from '@/lib/input/refusal';
import { readLedger } from '@/lib/ledger/session';
import { AddButton } from '../_parts/add-button';
import { keepRefusal, RefusedAddress } from '../_parts/refusals';
import { choicesOf } from '../_transactions/choices';
import { TransactionForm } from '../_transactions/transaction-form';
import { TransactionsScope } from '../_transactions/transactions-scope';
import { FileLinks } from './file-links';
import { FilterBar } from './filter-bar';
import { loadListing } from './load-listing';
import { Results } from './results';

export const generateMetadata = titled((t) => t('shell.nav.transactions'));

export default async function TransactionsPage({ searchParams }: PageWithQuery): Promise<ReactNode> {
  const user = await requireUser();
  const t = translator(user);
  const { add, ...query } = await searchParams;
  const { choices, listing } = await readLedger(user.id, async (ledger) => ({
    choices: choicesOf(ledger),
    listing: await loadListing(ledger, query).catch(keepRefusal),
  }));
  const filters = listing instanceof Refusal ? undefined : listing.filters;
  const actions = (
    <>
      {filters && <FileLinks filters={filters} t={t} />}
      <AddButton title={t('shell.transactions.add')} atOnce={add !== undefined}>
        <TransactionForm account={filters?.account} />
      </AddButton>
    </>
  );
  return (
    <TransactionsScope choices={choices}>
      <PageFrame title={t('shell.nav.transactions')} actions={actions}>
        <FilterBar filters={filters ?? {}} />
        {listing instanceof Refusal ? (
          <RefusedAddress refusal={listing} href="/transactions" label={t('shell.filters.clear')} />
        ) : (
          <Results listing={listing} t={t} />
        )}
      </PageFrame>
    </TransactionsScope>
  );
}
