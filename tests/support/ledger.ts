import { randomUUID } from 'node:crypto';
import { database } from '@/db/database';
import { runTool, type ToolCaller } from '@/lib/assistant/tools/run-tool';
import { translator } from '@/lib/i18n/translator';
import type { Read, Write } from '@/lib/ledger/operation';
import type { Profile } from '@/lib/ledger/profile';
import { commit, readLedger } from '@/lib/ledger/session';
import { updateSettings } from '@/lib/ledger/settings';
import { createTransactions } from '@/lib/ledger/transactions/create-transactions';
import { createLedgerUser } from '@/lib/ledger/users';

/** A fresh user with a starter ledger. Takes any of the settings. */
export async function newUser(chosen: Partial<Profile> = {}) {
  const { locale = 'en', currency = 'SAR', time_zone = 'Asia/Riyadh', ...settings } = chosen;
  const facts = { name: 'Test user', email: `${randomUUID()}@example.com`, locale, currency, time_zone };
  const id = await (await database()).transaction().execute((db) => createLedgerUser(db, { ...facts, role: 'member' }));
  return actAs(await updateSettings(id, settings));
}

/** Short ways to act as a user. */
export function actAs(profile: Profile) {
  const { id } = profile;
  const write = async <Data extends object>(service: Write<Data>, raw?: unknown) =>
    (await commit(id, 'page', service, raw)).data;
  const caller = (options?: Partial<ToolCaller>): ToolCaller => ({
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
    read: <Data>(service: Read<Data>, raw?: unknown) =>
      readLedger(id, async (ledger) => (await service(ledger, raw)).data),
    /** Adds rows; each is an expense on 15 July 2026 unless it says otherwise. */
    add: (...rows: object[]) =>
      write(createTransactions, { transactions: rows.map((row) => ({ date: '2026-07-15', type: 'expense', ...row })) }),
    tool: (name: string, raw?: unknown, options?: Partial<ToolCaller>) => runTool(caller(options), name, raw),
  };
}

export type TestUser = ReturnType<typeof actAs>;
