import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import type { Ledger } from '@/lib/ledger/ledger';
import type { Part } from '../open-file';
import { type ReadOptions, readOptionsSchema } from '../read-options';
import type { Format } from '../statement';
import { headerKey } from '../table/find-tables';

/** The answers that hold for a bank's next file too. */
export const layoutOptionsSchema = readOptionsSchema.omit({ encoding: true, part: true, ignore_balance: true }).strip();

export interface Layout {
  key: string;
  /** Without a header, only the account tells one bank's files from another's. */
  named: boolean;
}

export function layoutOf(format: Format, part: Part): Layout {
  if (!('headers' in part)) return { key: format, named: false };
  const header = headerKey(part.headers);
  return {
    key: createHash('sha256')
      .update(header || String(part.headers.length))
      .digest('base64url'),
    named: header !== '',
  };
}

/** Two banks may share a header and not a date order, so another account lends only its columns. */
export async function recallLayout({ db, userId }: Ledger, layout: Layout, accountId: number): Promise<ReadOptions> {
  const saved = await db
    .selectFrom('import_layouts')
    .select(['account_id', 'options'])
    .where('user_id', '=', userId)
    .where('layout', '=', layout.key)
    .orderBy(sql`account_id = ${accountId}`, 'desc')
    .orderBy('saved_at', 'desc')
    .executeTakeFirst();
  const options = layoutOptionsSchema.parse(saved?.options ?? {});
  if (saved?.account_id === accountId) return options;
  return layout.named && options.columns ? { columns: options.columns } : {};
}

export async function rememberLayout(
  { db, userId }: Ledger,
  layout: string,
  accountId: number,
  answers: ReadOptions,
): Promise<void> {
  const options = JSON.stringify(layoutOptionsSchema.parse(answers));
  if (options === '{}') return;
  await db
    .insertInto('import_layouts')
    .values({ user_id: userId, layout, account_id: accountId, options })
    .onConflict((conflict) =>
      conflict.columns(['user_id', 'layout', 'account_id']).doUpdateSet({ options, saved_at: sql`now()` }),
    )
    .execute();
}
