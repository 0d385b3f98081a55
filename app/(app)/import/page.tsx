import type { ReactNode } from 'react';
import { ClientMessages } from '@/app/_ui/client-messages';
import { PageFrame } from '@/app/_ui/page-frame';
import { titled } from '@/app/_ui/viewer';
import { requireUser } from '@/lib/auth/current-user';
import { MEGABYTE } from '@/lib/http/body';
import { translator } from '@/lib/i18n/translator';
import { defaultAccount } from '@/lib/ledger/accounts/pick-account';
import { readLedger } from '@/lib/ledger/session';
import { MAX_FILE_BYTES } from '@/lib/statements/limits';
import { Importer } from './importer';

export const generateMetadata = titled((t) => t('statements.page.title'));

export default async function ImportPage(): Promise<ReactNode> {
  const user = await requireUser();
  const t = translator(user);
  const { accounts, first } = await readLedger(user.id, async (ledger) => ({
    accounts: ledger.accounts.flatMap(({ id, name, currency, archived, sample }) =>
      archived || sample ? [] : { id: String(id), name, currency },
    ),
    first: String(defaultAccount(ledger).id),
  }));
  const tooLarge = t('statements.problem.tooLarge', { limit: MAX_FILE_BYTES / MEGABYTE });
  return (
    <PageFrame narrow title={t('statements.page.title')} description={t('statements.page.description')}>
      <ClientMessages pick={({ statements: { page } }) => ({ statements: { page } })}>
        <Importer accounts={accounts} first={first} limit={{ bytes: MAX_FILE_BYTES, message: tooLarge }} />
      </ClientMessages>
    </PageFrame>
  );
}
