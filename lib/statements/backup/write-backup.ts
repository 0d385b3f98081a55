import { sql } from 'kysely';
import type { Movement } from '@/db/tables/ledger';
import { type Ledger, live } from '@/lib/ledger/ledger';
import { readLedger } from '@/lib/ledger/session';
import { toDecimal } from '@/lib/money/decimal';
import type { Download } from '../download';
import { stillImported } from '../import/imported-rows';
import { chatRecords } from './chats';
import { FORMAT, type ListName, RECORDS, settingsInBackup, VERSION } from './format';

type Stored = Partial<Movement> & { currency?: string; opening_balance?: bigint };

const FETCH_SIZE = 5000;

function conditionFor(ledger: Ledger, name: ListName): ReturnType<typeof live> {
  if (name !== 'imported_rows' && name !== 'import_layouts') return live(ledger);
  const owned = name === 'imported_rows' ? stillImported(ledger) : sql`user_id = ${ledger.userId}`;
  return sql<boolean>`${owned} and account_id = any(${ledger.accounts.map(({ id }) => id)})`;
}

/** Amounts become decimal strings, each in its own currency. */
function withDecimals(ledger: Ledger, row: Stored): object {
  const currency = row.currency ?? (row.account_id && ledger.account(row.account_id).currency);
  if (!currency) return row;
  const decimal = (amount: bigint | null | undefined, own = currency): string | undefined =>
    typeof amount === 'bigint' ? toDecimal(amount, own) : undefined;
  const to_amount = row.to_account_id ? decimal(row.to_amount, ledger.account(row.to_account_id).currency) : undefined;
  return { ...row, amount: decimal(row.amount), opening_balance: decimal(row.opening_balance), to_amount };
}

/** A list has its table's name, and its records the columns that the format names. */
async function* tableRecords(ledger: Ledger, name: ListName): AsyncGenerator<object[]> {
  const columns = sql.join(Object.keys(RECORDS[name].shape).map((column) => sql.id(column)));
  const order = sql.id(name === 'import_layouts' ? 'saved_at' : 'id');
  await sql`declare records no scroll cursor for
    select ${columns} from ${sql.table(name)} where ${conditionFor(ledger, name)} order by ${order}`.execute(ledger.db);
  for (;;) {
    const { rows } = await sql<Stored>`fetch ${sql.lit(FETCH_SIZE)} from records`.execute(ledger.db);
    if (rows.length === 0) break;
    yield rows.map((row) => withDecimals(ledger, row));
  }
  await sql`close records`.execute(ledger.db);
}

function compact(record: object): string {
  return JSON.stringify(
    Object.fromEntries(Object.entries(record).filter(([, value]) => value !== null && value !== false)),
  );
}

/** All of a user's data from one snapshot, one record a line. The snapshot ends before the download starts. */
export function writeBackup(userId: string): Promise<Download> {
  return readLedger(userId, async (ledger) => {
    const head = {
      format: FORMAT,
      version: VERSION,
      created_at: new Date(),
      settings: settingsInBackup.parse(ledger.profile),
    };
    const chunks = [Buffer.from(JSON.stringify(head).slice(0, -1))];
    for (const name of Object.keys(RECORDS) as ListName[]) {
      let separator = '\n';
      chunks.push(Buffer.from(`,\n"${name}":[`));
      for await (const records of name === 'conversations' ? chatRecords(ledger) : tableRecords(ledger, name)) {
        chunks.push(Buffer.from(separator + records.map(compact).join(',\n')));
        separator = ',\n';
      }
      chunks.push(Buffer.from(']'));
    }
    chunks.push(Buffer.from('}\n'));
    return {
      name: `daftar-backup-${ledger.today}.json`,
      type: 'application/json; charset=utf-8',
      chunks: chunks.values(),
    };
  });
}
