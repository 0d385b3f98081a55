import { addDays } from '@/lib/calendar/iso-date';
import { setBudget } from '@/lib/ledger/budgets/set-budget';
import { listChanges } from '@/lib/ledger/changes/list-changes';
import { saveRecurring } from '@/lib/ledger/recurring/save-recurring';
import { saveRule } from '@/lib/ledger/rules/save-rule';
import { commit, readLedger } from '@/lib/ledger/session';
import { updateSettings } from '@/lib/ledger/settings';
import { addressOf, sources } from '@/tests/support/entry-points';
import { fetcher, type HttpUser } from '@/tests/support/http-user';
import { RARE_WORD } from '../runner/seed-ledger';
import { type Send, type Stopwatch, sender } from './stopwatch';

const RUNS = 12;
const REPORTS = ['spending', 'flow', 'balance', 'comparison'].map((view) => `/reports?view=${view}`);
export const DASHBOARD_AND_REPORTS = ['/', ...REPORTS];

/** The stored monthly totals are Gregorian, so months cut any other way are the slow case. */
const OWN_MONTHS = { locale: 'fa', calendar: 'jalali', month_start_day: 27 };
const USUAL_MONTHS = { locale: 'en', calendar: 'gregorian', month_start_day: 1 };

const pagesIn = (...folders: string[]): string[] => sources(folders, /\/page\.tsx$/).map(addressOf);

export async function addPlans(userId: string): Promise<void> {
  const { categories, today } = await readLedger(userId, async (ledger) => ledger);
  for (const [index, { name }] of categories.filter(({ kind }) => kind === 'expense').entries()) {
    const common = { category: name, amount: '2000' };
    await commit(userId, 'page', setBudget, common);
    await commit(userId, 'page', saveRule, { category: name, text: `${name} shop` });
    await commit(userId, 'page', saveRecurring, { ...common, type: 'expense', next_date: addDays(today, index + 2) });
  }
}

async function serve(send: Send, paths: string[], options?: Parameters<Send>[1]): Promise<void> {
  for (const path of new Set(paths)) {
    for (let run = 0; run < RUNS; run++) {
      if (!(await send(`GET ${path}`, options)).includes('<h1')) throw new Error(`${path} was not served`);
    }
  }
}

export async function timePages(watch: Stopwatch, url: string, user: HttpUser): Promise<void> {
  const send = sender(watch, user.fetch);
  const { data } = await readLedger(user.id, (ledger) => listChanges(ledger, {}));
  const paths = [...DASHBOARD_AND_REPORTS, `/transactions?search=${RARE_WORD}`, ...pagesIn('app/(app)')];
  await serve(send, paths, { id: data.changes[0]?.change_id });
  await serve(sender(watch, fetcher(url)), pagesIn('app/(auth)', 'app/offline'));
  await updateSettings(user.id, OWN_MONTHS);
  await serve(send, DASHBOARD_AND_REPORTS, { note: 'Jalali months from payday' });
  await updateSettings(user.id, USUAL_MONTHS);
}
