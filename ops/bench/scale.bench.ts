// Every tool, page and route, at each size of `--rows`.
import { closeDatabase } from '@/db/database';
import { signUp as addUser } from '@/lib/auth/sign-up';
import { translator } from '@/lib/i18n/translator';
import { readLedger } from '@/lib/ledger/session';
import { routesIn } from '@/tests/support/entry-points';
import { fetcher, signIn, signUp, signUpBody, withToken } from '@/tests/support/http-user';
import { actAs } from '@/tests/support/ledger';
import { type Provider, startProvider } from '@/tests/support/provider/server';
import type { Bench } from './runner/bench';
import { median } from './runner/measure';
import { figure, markdownTable } from './runner/row';
import { seedLedger } from './runner/seed-ledger';
import { type Call, ledgerCalls } from './scale/calls';
import { chatRoutes } from './scale/chat-routes';
import { fileRoutes, wholeLedgerRoutes } from './scale/file-routes';
import { ledgerRoutes } from './scale/ledger-routes';
import { addPlans, DASHBOARD_AND_REPORTS, timePages } from './scale/pages';
import { publicRoutes } from './scale/public-routes';
import { Stopwatch, sender } from './scale/stopwatch';
import { asService, overMcp, overRest, timeCalls } from './scale/tools';

const ROUNDS = 12;

type Times = Map<string, number>;

function checkAllTimed(times: Times, calls: Call[]): void {
  const overRest = calls.map(({ route }) => route.replace(' ', ' /api/v1'));
  const timed = [...times.keys(), ...overRest, 'POST /api/mcp'].map((label) => /^\S+ [^\s?]+/.exec(label)?.[0]);
  const missing = routesIn('app').filter((route) => !timed.includes(route));
  if (missing.length > 0) throw new Error(`Not timed: ${missing.join(', ')}`);
}

async function timeSize(bench: Bench, provider: Provider, rows: number): Promise<Times> {
  const watch = new Stopwatch();
  const settings = await bench.openDatabase();
  const body = signUpBody();
  const { id } = await addUser(body, new Headers({ host: 'localhost' }), translator({ locale: 'en', digits: 'latin' }));
  const owner = actAs(await readLedger(id, async ({ profile }) => profile));
  await seedLedger(id, rows, bench.random);
  await addPlans(id);
  const calls = await ledgerCalls(owner);
  await timeCalls(watch, 'service', calls, asService(owner));

  const app = await bench.startApp({ ...settings, ...provider.settings });
  const cookie = (await signIn(app.url, body)) ?? '';
  const user = { ...body, id, cookie, fetch: fetcher(app.url, { cookie }) };
  const token = await withToken(app.url, user, 'write');
  await timePages(watch, app.url, user);
  const withRoute = calls.filter(({ route }) => route);
  await timeCalls(watch, 'REST', withRoute, overRest(token.fetch));
  await timeCalls(watch, 'MCP', calls, overMcp(token.fetch));

  const send = sender(watch, user.fetch);
  for (let round = 0; round < ROUNDS; round++) {
    await ledgerRoutes(send, sender(watch, token.fetch));
    await chatRoutes(send, user, provider);
    await publicRoutes(watch, app.url, user);
    await fileRoutes(send, bench.random);
  }
  await wholeLedgerRoutes(send, sender(watch, (await signUp(app.url)).fetch));
  await closeDatabase();
  await app.stop();
  checkAllTimed(watch.medians, calls);
  return watch.medians;
}

function reportTargets(bench: Bench, times: Times, rows: number): void {
  const timeOf = (label: string): number => times.get(label) ?? Number.NaN;
  const report = (work: string, value: number, under: number): void =>
    bench.report({ work: `${work}, ${rows.toLocaleString('en')} rows`, value, unit: 'ms', target: { under } });
  const labels = [...times.keys()];
  for (const work of ['latest 25', 'one category’s month']) report(work, timeOf(`service: ${work}`), 5);
  for (const via of ['REST', 'MCP']) {
    const own = labels.filter((label) => label.startsWith(via));
    const added = own.map((label) => timeOf(label) - timeOf(label.replace(via, 'service')));
    report(`${via} adds to the service call (median of all)`, median(added), 10);
  }
  const judged = labels.filter((label) => DASHBOARD_AND_REPORTS.includes(label.split(' ')[1] ?? ''));
  report('the slowest of the dashboard and the reports', Math.max(...judged.map(timeOf)), 150);
}

export default async function (bench: Bench): Promise<void> {
  const provider = await startProvider();
  bench.defer(provider.stop);
  const columns: Times[] = [];
  for (const rows of bench.sizes) {
    const times = await timeSize(bench, provider, rows);
    reportTargets(bench, times, rows);
    columns.push(times);
  }
  const lines = [...(columns[0]?.keys() ?? [])].map((label) => {
    const times = columns.map((column) => column.get(label) ?? Number.NaN);
    const [last = 0, before] = times.toReversed();
    return [label, ...times.map(figure), before ? `${figure(last / before)}×` : ''];
  });
  console.log(markdownTable(['ms', ...bench.sizes.map((rows) => `${figure(rows)} rows`), 'last step'], lines));
}
