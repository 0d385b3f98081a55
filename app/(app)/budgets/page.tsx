import { Target } from 'lucide-react';
import type { ReactNode } from 'react';
import { Row } from '@/app/_ui/arrange';
import { ButtonLink } from '@/app/_ui/button';
import { Card } from '@/app/_ui/card';
import { EmptyState } from '@/app/_ui/empty-state';
import { List } from '@/app/_ui/list';
import { PageFrame } from '@/app/_ui/page-frame';
import type { PageWithQuery } from '@/app/_ui/query';
import { linkTo } from '@/app/_ui/query';
import { titled } from '@/app/_ui/viewer';
import { requireUser } from '@/lib/auth/current-user';
import { addDays } from '@/lib/calendar/iso-date';
import { periodName } from '@/lib/calendar/period-name';
import { translator } from '@/lib/i18n/translator';
import { Refusal } from '@/lib/input/refusal';
import { listBudgets } from '@/lib/ledger/budgets/list-budgets';
import { readLedger } from '@/lib/ledger/session';
import { AddButton } from '../_parts/add-button';
import { PeriodStepper } from '../_parts/period-stepper';
import { keepRefusal, RefusedAddress } from '../_parts/refusals';
import { EditBudget, NewBudgetForm } from './budget-forms';
import { BudgetRow, BudgetTotal } from './budget-progress';

export const generateMetadata = titled((t) => t('shell.nav.budgets'));

export default async function BudgetsPage({ searchParams }: PageWithQuery): Promise<ReactNode> {
  const user = await requireUser();
  const t = translator(user);
  const { period, date, calendar } = await searchParams;
  const read = await readLedger(user.id, async (ledger) => ({
    ledger,
    month: (await listBudgets(ledger, { period, date, calendar })).data,
  })).catch(keepRefusal);
  if (read instanceof Refusal) {
    return (
      <PageFrame narrow title={t('shell.nav.budgets')}>
        <RefusedAddress refusal={read} href="/budgets" label={t('screens.startOver')} />
      </PageFrame>
    );
  }

  const { ledger, month } = read;
  const { date_from: from, date_to: to, budgets } = month;
  const add = (
    <AddButton title={t('screens.budgets.add')}>
      <NewBudgetForm {...read} />
    </AddButton>
  );
  return (
    <PageFrame narrow title={t('shell.nav.budgets')} actions={add}>
      <Row>
        <PeriodStepper
          t={t}
          name={periodName({ from, to }, user)}
          earlier={linkTo('/budgets', { date: addDays(from, -1) })}
          later={linkTo('/budgets', { date: addDays(to, 1) })}
        />
        {(ledger.today < from || ledger.today > to) && (
          <ButtonLink href="/budgets">{t('screens.periods.thisMonth')}</ButtonLink>
        )}
      </Row>
      {month.totals.map((total) => (
        <Card key={total.currency}>
          <BudgetTotal {...read} total={total} />
        </Card>
      ))}
      <Card>
        {budgets.length === 0 ? (
          <EmptyState icon={<Target />} title={t('screens.budgets.empty')} text={t('screens.budgets.emptyText')} />
        ) : (
          <List>
            {budgets.map((budget) => (
              <BudgetRow
                key={`${budget.category_id} ${budget.currency}`}
                {...read}
                budget={budget}
                actions={<EditBudget {...read} budget={budget} />}
              />
            ))}
          </List>
        )}
      </Card>
    </PageFrame>
  );
}
