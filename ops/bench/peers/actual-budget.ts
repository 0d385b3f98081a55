import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { DateRange } from '@/lib/calendar/iso-date';
import { live } from '@/lib/ledger/ledger';
import { readLedger } from '@/lib/ledger/session';
import { ROW_COLUMNS } from '@/lib/ledger/transactions/store';
import { effectOn } from '@/lib/statements/import/look-alikes';
import type { Bench } from '../runner/bench';
import type { Row } from '../runner/row';

const VERSION = '26.10.0';

export interface PeerRow {
  account: string;
  date: string;
  /** Minor units, negative for money out. */
  amount: number;
  text: string;
  category: string | null;
}

type LedgerWork = 'addFifty' | 'categoryByMonth' | 'search' | 'latest' | 'monthTotal';
type Peers<Work extends string> = Partial<Record<Work, Row['peer']>>;

/** The peer needs Node 22. Under an older one, conda-forge's is installed beside it. */
function node22(folder: string): string {
  if (Number.parseInt(process.versions.node, 10) >= 22) return process.execPath;
  const prefix = join(folder, 'node');
  execFileSync('micromamba', [
    'create',
    '--yes',
    '--quiet',
    '--prefix',
    prefix,
    '--channel',
    'conda-forge',
    'nodejs=22',
  ]);
  return join(prefix, 'bin/node');
}

function ledgerRows(userId: string): Promise<PeerRow[]> {
  return readLedger(userId, async (ledger) => {
    const rows = await ledger.db
      .selectFrom('transactions')
      .select(ROW_COLUMNS)
      .where(live(ledger))
      .orderBy('id')
      .execute();
    return rows.map((row) => ({
      account: ledger.account(row.account_id).name,
      date: row.date,
      amount: Number(effectOn(row.account_id, row)),
      text: row.description,
      category: row.category_id === null ? null : ledger.category(row.category_id).name,
    }));
  });
}

/** Gives the peer a copy of the user's ledger as it stands, and times it at the work. Empty without `--peers`. */
async function run<Work extends string>(bench: Bench, userId: string, work: object): Promise<Peers<Work>> {
  const folder = bench.installPeers(`@actual-app/api@${VERSION}`);
  if (!folder) return {};
  writeFileSync(join(folder, 'work.json'), JSON.stringify({ ...work, rows: await ledgerRows(userId) }));
  const script = join(import.meta.dirname, 'actual-budget-run.js');
  const child = spawn(node22(folder), ['--max-old-space-size=6144', script], {
    cwd: folder,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  bench.defer(() => child.kill());
  const [code] = await once(child, 'close');
  if (code !== 0) throw new Error('Actual Budget failed');
  const times: Record<Work, number> = JSON.parse(readFileSync(join(folder, 'times.json'), 'utf8'));
  const peers = Object.entries(times).map(([name, value]) => [name, { name: `Actual Budget ${VERSION}`, value }]);
  return Object.fromEntries(peers);
}

/** In milliseconds. The peer is handed rows that are already parsed. */
export async function actualBudgetImport(bench: Bench, userId: string, statement: PeerRow[]): Promise<Row['peer']> {
  return (await run<'import'>(bench, userId, { statement })).import;
}

/** In milliseconds: a search for `word`, and the total of `category` in `month`, among others. */
export function actualBudgetLedger(
  bench: Bench,
  userId: string,
  work: { word: string; category: string; month: DateRange },
): Promise<Peers<LedgerWork>> {
  return run(bench, userId, work);
}
