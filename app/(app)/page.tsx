import type { ReactNode } from 'react';
import { InstallHint } from '@/app/_pwa/install-hint';
import { Columns, Stack } from '@/app/_ui/arrange';
import { Card } from '@/app/_ui/card';
import { PageFrame } from '@/app/_ui/page-frame';
import { titled } from '@/app/_ui/viewer';
import { requireUser } from '@/lib/auth/current-user';
import { formatDate } from '@/lib/calendar/format-date';
import { MESSAGES } from '@/lib/i18n/translator';
import { readLedger } from '@/lib/ledger/session';
import { AssistantCard } from './_home/assistant-card';
import { BalancesCard } from './_home/balances-card';
import { BudgetsCard } from './_home/budgets-card';
import { FirstSteps } from './_home/first-steps';
import styles from './_home/home.module.css';
import { MonthCard } from './_home/month-card';
import { readHome } from './_home/read-home';
import { SeeAll } from './_home/see-all';
import { TopCategoriesCard } from './_home/top-categories-card';
import { UpcomingCard } from './_home/upcoming-card';
import { AddButton } from './_parts/add-button';
import { choicesOf } from './_transactions/choices';
import { TransactionForm } from './_transactions/transaction-form';
import { TransactionRows } from './_transactions/transaction-rows';
import { TransactionsScope } from './_transactions/transactions-scope';
import { WaitingNotice } from './approvals/waiting-notice';

export const generateMetadata = titled((t) => t('shell.nav.home'));

export default async function HomePage(): Promise<ReactNode> {
  const user = await requireUser();
  const home = await readLedger(user.id, readHome);
  const { ledger, recent } = home;
  const { t, today } = ledger;
  return (
    <TransactionsScope choices={choicesOf(ledger)}>
      <PageFrame
        title={t.rich('shell.home.greeting', { name: user.name, bdi: (name) => <bdi>{name}</bdi> })}
        description={t('shell.home.today', {
          weekday: formatDate(today, user, 'weekday'),
          date: formatDate(today, user),
        })}
        actions={
          <AddButton title={t('shell.transactions.add')}>
            <TransactionForm />
          </AddButton>
        }
      >
        <WaitingNotice user={user} />
        <div className={styles.top}>
          <MonthCard {...home} />
          <AssistantCard t={t} />
        </div>
        {recent.length === 0 && <FirstSteps {...home} />}
        <Columns wide>
          <Stack>
            {recent.length > 0 && (
              <Card title={t('shell.home.recent')} action={<SeeAll href="/transactions" t={t} />}>
                <TransactionRows rows={recent} />
              </Card>
            )}
            <BalancesCard {...home} />
          </Stack>
          <Stack>
            <TopCategoriesCard {...home} />
            <BudgetsCard {...home} />
            <UpcomingCard {...home} />
          </Stack>
        </Columns>
        <InstallHint words={MESSAGES[user.locale].shell.install} />
      </PageFrame>
    </TransactionsScope>
  );
}
