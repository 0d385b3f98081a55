import { type RawBuilder, sql } from 'kysely';
import type { CategoryKind } from '@/db/tables/ledger';
import type { UserHandle } from '@/db/user-handle';
import type { IsoDate } from '@/lib/calendar/iso-date';
import { todayIn } from '@/lib/calendar/today';
import { type Translator, translator } from '@/lib/i18n/translator';
import type { Currency } from '@/lib/money/currencies';
import type { Minor } from '@/lib/money/decimal';
import { PROFILE_COLUMNS, type Profile } from './profile';
import type { StarterCategory, StarterName } from './starters';

export interface Named {
  id: number;
  name: string;
  starter: StarterName | null;
  removed: boolean;
}

export interface Account extends Named {
  currency: Currency;
  opening_balance: Minor;
  archived: boolean;
  sample: boolean;
}

export interface Category extends Named {
  starter: StarterCategory | null;
  kind: CategoryKind;
}

export interface Rule {
  id: number;
  text: string;
  category_id: number;
}

/** One user's handle with the small facts that nearly every operation needs, as they stood when it was opened. */
export interface Ledger extends UserHandle {
  profile: Profile;
  t: Translator;
  today: IsoDate;
  /** Archived ones included. */
  accounts: Account[];
  categories: Category[];
  rules: Rule[];
  /** These two also know removed ones, which the change log still refers to. */
  account(id: number): Account;
  category(id: number): Category;
  recurringDue: boolean;
}

interface Facts extends Profile {
  accounts: [number, string | null, boolean, Currency, string, boolean, boolean][];
  categories: [number, string | null, boolean, StarterCategory | null, CategoryKind][];
  rules: [number, string, number][];
  next_due: IsoDate | null;
}

/** The first of the two locks on a user's rows. Row-level security is the second. */
export function live({ userId }: UserHandle): RawBuilder<boolean> {
  return sql<boolean>`user_id = ${userId} and removed is null`;
}

export function accountName(name: string | null, sample: boolean, t: Translator): string {
  return name ?? t(sample ? 'ledger.starters.sample_account' : 'ledger.starters.account');
}

export function categoryName(name: string | null, starter: string | null, t: Translator): string {
  return name ?? t(`ledger.starters.${starter as StarterCategory}`);
}

function byId<Item extends Named>(items: Item[]): (id: number) => Item {
  const map = new Map(items.map((item) => [item.id, item]));
  return (id) => {
    const item = map.get(id);
    if (!item) throw new RangeError('A row refers to an account or category outside its ledger');
    return item;
  };
}

const listOf = (table: string, columns: string, condition = ''): RawBuilder<unknown> =>
  sql.raw(`(select coalesce(json_agg(json_build_array(id, ${columns}) order by id), '[]')
    from ${table} where user_id = users.id ${condition}) as ${table}`);

/** One query. Most callers want `readLedger` or `writeLedger`, which also post what is due. */
export async function openLedger(handle: UserHandle): Promise<Ledger> {
  const { rows } = await sql<Facts>`
    select ${sql.raw(PROFILE_COLUMNS.join())},
      ${listOf('accounts', 'name, removed is not null, currency, opening_balance::text, archived, sample')},
      ${listOf('categories', 'name, removed is not null, starter, kind')},
      ${listOf('rules', 'text, category_id', 'and removed is null')},
      (select min(next_date) from recurring
        where user_id = users.id and removed is null and next_date <= coalesce(end_date, next_date)) as next_due
    from users where id = ${handle.userId}
  `.execute(handle.db);
  if (!rows[0]) throw new RangeError('No such user');
  const { accounts: accountRows, categories: categoryRows, rules, next_due, ...profile } = rows[0];
  const t = translator(profile);
  const today = todayIn(profile.time_zone);
  const accounts = accountRows.map(([id, name, removed, currency, opening, archived, sample]): Account => {
    const starter = name === null ? (sample ? 'sample_account' : 'account') : null;
    const opening_balance = BigInt(opening);
    return { id, name: accountName(name, sample, t), starter, removed, currency, opening_balance, archived, sample };
  });
  const categories = categoryRows.map(
    ([id, name, removed, starter, kind]): Category => ({
      id,
      name: categoryName(name, starter, t),
      starter,
      removed,
      kind,
    }),
  );
  return {
    db: handle.db,
    userId: handle.userId,
    profile,
    t,
    today,
    accounts: accounts.filter((account) => !account.removed),
    categories: categories.filter((category) => !category.removed),
    rules: rules.map(([id, text, category_id]) => ({ id, text, category_id })),
    account: byId(accounts),
    category: byId(categories),
    recurringDue: next_due !== null && next_due <= today,
  };
}
