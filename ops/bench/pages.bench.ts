import { readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { closeDatabase } from '@/db/database';
import { addDays } from '@/lib/calendar/iso-date';
import { setBudget } from '@/lib/ledger/budgets/set-budget';
import { saveRecurring } from '@/lib/ledger/recurring/save-recurring';
import { saveRule } from '@/lib/ledger/rules/save-rule';
import { commit, readLedger } from '@/lib/ledger/session';
import { updateSettings } from '@/lib/ledger/settings';
import { type HttpUser, signUp } from '@/tests/support/http-user';
import type { Bench } from './runner/bench';
import { medianTime } from './runner/measure';
import { RARE_WORD, seedLedger } from './runner/seed-ledger';

const TARGET = { rows: 100_000, ms: 150 };
const REPORTS = ['spending', 'flow', 'balance', 'comparison'].map((view) => `/reports?view=${view}`);
const JUDGED = ['/', ...REPORTS];

/** Every signed-in page whose address needs no id. */
const PAGES = readdirSync(new URL('../../app/(app)', import.meta.url), { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('/page.tsx') && !file.includes('['))
  .map((file) => `/${dirname(file)}`)
  .filter((path) => path !== '/reports')
  .sort();

/** The stored monthly totals are Gregorian, so months cut any other way are the slow case. */
const OWN_MONTHS = { locale: 'fa', calendar: 'jalali', month_start_day: 27 };

async function addPlans(userId: string): Promise<void> {
  const { categories, today } = await readLedger(userId, async (ledger) => ledger);
  for (const [index, { name }] of categories.filter(({ kind }) => kind === 'expense').entries()) {
    const common = { category: name, amount: '2000' };
    await commit(userId, 'page', setBudget, common);
    await commit(userId, 'page', saveRule, { category: name, text: `${name} shop` });
    await commit(userId, 'page', saveRecurring, { ...common, type: 'expense', next_date: addDays(today, index + 2) });
  }
}

/** A page streams, so it is served only when its last byte is in, and a failure can hide behind a 200. */
async function serve(user: HttpUser, path: string): Promise<void> {
  const response = await user.fetch(path);
  const html = await response.text();
  if (response.status !== 200 || !html.includes('<h1')) throw new Error(`${path} was not served (${response.status})`);
}

export default async function (bench: Bench): Promise<void> {
  for (const rows of bench.sizes) {
    const app = await bench.startApp();
    const user = await signUp(app.url);
    await seedLedger(user.id, rows, bench.random);
    await addPlans(user.id);

    const time = async (path: string, note = ''): Promise<void> =>
      bench.report({
        work: `page ${path}${note}, ${rows.toLocaleString('en')} rows`,
        value: await medianTime(() => serve(user, path), bench.quick ? { runs: 3, warmUps: 1 } : undefined),
        unit: 'ms',
        target: rows === TARGET.rows && JUDGED.includes(path) ? { under: TARGET.ms } : undefined,
      });
    for (const path of [...JUDGED, ...PAGES, `/transactions?search=${RARE_WORD}`]) await time(path);
    await updateSettings(user.id, OWN_MONTHS);
    for (const path of JUDGED) await time(path, ', Jalali months from payday');
    await closeDatabase();
    await app.stop();
  }
}
