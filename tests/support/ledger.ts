import { randomUUID } from 'node:crypto';
import { database } from '@/db/database';
import { runTool } from '@/lib/assistant/tools/run-tool';
import { translator } from '@/lib/i18n/translator';
import { commit, readLedger } from '@/lib/ledger/session';
import { updateSettings } from '@/lib/ledger/settings';
import { createTransactions } from '@/lib/ledger/transactions/create-transactions';
import { createLedgerUser } from '@/lib/ledger/users';

/** A fresh user with a starter ledger, and short ways to act as them. Takes any of the settings. */
export async function newUser({ locale = 'en', currency = 'SAR', time_zone = 'Asia/Riyadh', ...settings } = {}) {
  const facts = {
    name: 'Test user',
    email: `${randomUUID()}@example.com`,
    role: 'member',
    locale,
    currency,
    time_zone,
  };
  const id = await (await database()).transaction().execute((db) => createLedgerUser(db, facts));
  const profile = await updateSettings(id, settings);
  const write = async (service, raw) => (await commit(id, 'page', service, raw)).data;
  const caller = (options) => ({
    userId: id,
    source: 'assistant',
    delegated: true,
    t: translator(profile),
    ...options,
  });
  return {
    id,
    profile,
    write,
    caller,
    read: (service, raw) => readLedger(id, async (ledger) => (await service(ledger, raw)).data),
    /** Adds rows; each is an expense on 15 July 2026 unless it says otherwise. */
    add: (...rows) =>
      write(createTransactions, { transactions: rows.map((row) => ({ date: '2026-07-15', type: 'expense', ...row })) }),
    tool: (name, raw, options) => runTool(caller(options), name, raw),
  };
}

export type TestUser = Awaited<ReturnType<typeof newUser>>;
