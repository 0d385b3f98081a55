import type { ReactNode } from 'react';
import { Card } from '@/app/_ui/card';
import { List } from '@/app/_ui/list';
import { BudgetRow } from '../budgets/budget-progress';
import type { Home } from './read-home';
import { SeeAll } from './see-all';

const SHOWN = 4;

/** The budgets nearest their limit. */
export function BudgetsCard({ ledger, budgets: month }: Home): ReactNode {
  const tightest = month.budgets.toSorted((one, other) => other.percent - one.percent).slice(0, SHOWN);
  if (tightest.length === 0) return null;
  return (
    <Card title={ledger.t('shell.nav.budgets')} action={<SeeAll href="/budgets" t={ledger.t} />}>
      <List>
        {tightest.map((budget) => (
          <BudgetRow key={`${budget.category_id} ${budget.currency}`} {...{ ledger, month, budget }} />
        ))}
      </List>
    </Card>
  );
}
