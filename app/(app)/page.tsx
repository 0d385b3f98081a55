import type { ReactNode } from 'react';
import { RankedBars } from '@/app/_charts/ranked-bars';
import { rowsLink } from '@/app/_charts/rows-link';
import { InstallHint } from '@/app/_pwa/install-hint';
import { Columns, Stack } from '@/app/_ui/arrange';
import { Card } from '@/app/_ui/card';
import { PageFrame } from '@/app/_ui/page-frame';
import { titled } from '@/app/_ui/viewer';
import { requireUser } from '@/lib/auth/current-user';
import { formatDate } from '@/lib/calendar/format-date';
import { periodAround } from '@/lib/calendar/periods';
import { MESSAGES, type Translator, translator } from '@/lib/i18n/translator';
import { type Series, summarizeTransactions } from '@/lib/ledger/reports/summarize-transactions';
import { readLedger } from '@/lib/ledger/session';
import { listTransactions } from '@/lib/ledger/transactions/list-transactions';
import { BalancesCard } from './_cards/balances-card';
import { BudgetsCard } from './_cards/budgets-card';
import { UpcomingCard } from './_cards/upcoming-card';
import { AssistantCard } from './_home/assistant-card';
import { FirstSteps } from './_home/first-steps';
import styles from './_home/home.module.css';
import { MonthCard } from './_home/month-card';
import { SeeAll } from './_home/see-all';
import { AddTransaction } from './_transactions/add-transaction';
import { choicesOf } from './_transactions/choices';
import { TransactionRows } from './_transactions/transaction-rows';
import { TransactionsScope } from './_transactions/transactions-scope';
import { WaitingNotice } from './approvals/waiting-notice';

const RECENT_ROWS = 6;
const TOP_CATEGORIES = 5;

export const generateMetadata = titled((t) => t('shell.nav.home'));

export default async function HomePage(): Promise<ReactNode> {
  const user = await requireUser();
  const t = translator(user);
  const { choices, today, series, recent } = await readLedger(user.id, async (ledger) => ({
    choices: choicesOf(ledger),
    today: ledger.today,
    series: (await summarizeTransactions(ledger, { period: 'this_month' })).data.series,
    recent: (await listTransactions(ledger, { limit: RECENT_ROWS })).data.transactions,
  }));
  return (
    <TransactionsScope choices={choices}>
      <PageFrame
        title={t.rich('shell.home.greeting', { name: user.name, bdi: (name) => <bdi>{name}</bdi> })}
        description={t('shell.home.today', {
          weekday: formatDate(today, user, 'weekday'),
          date: formatDate(today, user),
        })}
        actions={<AddTransaction />}
      >
        <WaitingNotice user={user} />
        <div className={styles.top}>
          <MonthCard series={series} month={periodAround(today, 'month', user)} today={today} user={user} t={t} />
          <AssistantCard t={t} />
        </div>
        {recent.length === 0 && <FirstSteps t={t} />}
        <Columns wide>
          <Stack>
            {recent.length > 0 && (
              <Card title={t('shell.home.recent')} action={<SeeAll href="/transactions" t={t} />}>
                <TransactionRows rows={recent} />
              </Card>
            )}
            <BalancesCard />
          </Stack>
          <Stack>
            {series[0] && <TopCategories series={series[0]} t={t} />}
            <BudgetsCard />
            <UpcomingCard />
          </Stack>
        </Columns>
        <InstallHint words={MESSAGES[user.locale].shell.install} />
      </PageFrame>
    </TransactionsScope>
  );
}

function TopCategories({ series: { currency, spending, groups }, t }: { series: Series; t: Translator }): ReactNode {
  const bars = groups
    .filter((group) => Number(group.spending) > 0)
    .slice(0, TOP_CATEGORIES)
    .map(({ label, spending: amount, category_id: category }) => ({
      name: label,
      amount,
      href: rowsLink({ period: 'this_month', category, type: ['expense', 'refund'], currency }),
    }));
  if (bars.length === 0) return null;
  // Shares mean nothing once refunds outweigh some category's spending.
  const total = groups.some((group) => Number(group.spending) < 0) ? undefined : spending;
  return (
    <Card title={t('shell.home.top')} action={<SeeAll href="/reports" t={t} />}>
      <RankedBars label={t('shell.home.top')} currency={currency} total={total} bars={bars} />
    </Card>
  );
}
