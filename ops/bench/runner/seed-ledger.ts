import { sql } from 'kysely';
import { database } from '@/db/database';
import { addDays } from '@/lib/calendar/iso-date';
import { saveAccount } from '@/lib/ledger/accounts/save-account';
import { unlogged } from '@/lib/ledger/changes/record-change';
import type { Ledger } from '@/lib/ledger/ledger';
import { commit, lockLedger } from '@/lib/ledger/session';
import { type Draft, insertRows } from '@/lib/ledger/transactions/store';

const SEED_DAYS = 3650;
/** About one row in 20,000 has it, and the first always does. */
export const RARE_WORD = 'saffron';

const BATCH = 20_000;
const WORDS = 'market cafe fuel pharmacy taxi bakery online store مطعم بقالة صيدلية فروشگاه نانوایی تاکسی'.split(' ');

function randomRow({ accounts, categories, today }: Ledger, random: () => number, index: number, rows: number): Draft {
  const pick = <Item>(items: Item[]): Item => items[Math.floor(random() * items.length)] as Item;
  const account = pick(accounts);
  const amount = BigInt(100 + Math.floor(random() ** 3 * 200_000));
  const word = index === 0 || random() < 1 / 20_000 ? RARE_WORD : pick(WORDS);
  const row = {
    date: addDays(today, -Math.floor(SEED_DAYS * (1 - (index + 1) / rows))),
    account_id: account.id,
    amount,
    description: `${pick(WORDS)} ${word} ${Math.floor(random() * 1000)}`,
  };
  if (random() < 0.03) {
    const to = pick(accounts.filter((other) => other !== account));
    return { ...row, type: 'transfer', category_id: null, to_account_id: to.id, to_amount: amount };
  }
  const { id, kind } = pick(categories);
  const type = kind === 'expense' && random() < 0.02 ? 'refund' : kind;
  return { ...row, type, category_id: id, to_account_id: null, to_amount: null };
}

/** Gives a new user ten years of random rows up to today, over three accounts. */
export async function seedLedger(userId: string, rows: number, random: () => number): Promise<void> {
  for (const name of ['Card', 'Cash']) await commit(userId, 'page', saveAccount, { name });
  for (let first = 0; first < rows; first += BATCH) {
    await lockLedger(userId, (ledger) => {
      const length = Math.min(BATCH, rows - first);
      const drafts = Array.from({ length }, (_, index) => randomRow(ledger, random, first + index, rows));
      return unlogged(ledger.db, () => insertRows(ledger, drafts));
    });
  }
  await sql`vacuum analyze transactions, totals`.execute(await database());
}
