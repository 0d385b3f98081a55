import { resolvePeriod } from '@/lib/calendar/periods';
import { todayIn } from '@/lib/calendar/today';
import { summarizeTransactions } from '@/lib/ledger/reports/summarize-transactions';
import { createTransactions } from '@/lib/ledger/transactions/create-transactions';
import { listTransactions } from '@/lib/ledger/transactions/list-transactions';
import { newUser } from '@/tests/support/ledger';
import { actualBudgetLedger } from './peers/actual-budget';
import type { Bench } from './runner/bench';
import { medianTime } from './runner/measure';
import type { Row } from './runner/row';
import { RARE_WORD, seedLedger } from './runner/seed-ledger';

const CATEGORY = 'Groceries';

/** The embedded database is WebAssembly, which takes many runs to reach its full speed. */
const READS = { runs: 51, warmUps: 100 };
const WRITES = { runs: 31, warmUps: 50 };

/** Through the services that the tools call, with row-level security on. */
export default async function (bench: Bench): Promise<void> {
  const size = bench.quick ? 5000 : 100_000;
  await bench.openDatabase();
  const user = await newUser();
  await seedLedger(user.id, size, bench.random);
  const date = todayIn(user.profile.time_zone);
  const month = resolvePeriod('last_month', 'gregorian', date, user.profile);
  if (!month) throw new Error('last_month is a period');
  const peers = await actualBudgetLedger(bench, user.id, { word: RARE_WORD, category: CATEGORY, month });

  const transactions = Array.from({ length: 50 }, (_, at) => ({
    date,
    type: 'expense',
    amount: `${at + 1}`,
    category: CATEGORY,
    description: `market ${at}`,
  }));
  const list = (input: object) => (): unknown => user.read(listTransactions, input);
  const summarize = (): unknown => user.read(summarizeTransactions, { group_by: 'month', by_category: true });
  const rows: [string, () => unknown, Row['peer'], Row['target'], typeof READS][] = [
    ['category × month', summarize, peers.categoryByMonth, { timesBetter: 3 }, READS],
    ['search for a rare word', list({ search: RARE_WORD }), peers.search, { timesBetter: 5 }, READS],
    ['latest 25', list({}), peers.latest, { under: 5 }, READS],
    [
      'one category’s month total',
      list({ category: CATEGORY, period: 'last_month', limit: 1 }),
      peers.monthTotal,
      { under: 5 },
      READS,
    ],
    ['add 50 rows', () => user.write(createTransactions, { transactions }), peers.addFifty, { timesBetter: 2 }, WRITES],
  ];
  for (const [name, work, peer, target, runs] of rows) {
    const value = await medianTime(work, bench.quick ? {} : runs);
    bench.report({ work: `${name}, ${size.toLocaleString('en')} rows`, value, unit: 'ms', peer, target });
  }
}
