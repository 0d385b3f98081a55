import type { ReactNode } from 'react';
import { Figure, Figures } from '@/app/_charts/figures';
import { Amount } from '@/app/_ui/amount';
import { Muted, Row } from '@/app/_ui/arrange';
import { CategoryIcon } from '@/app/_ui/category-icon';
import { ListRow } from '@/app/_ui/list';
import { rowsLink } from '@/app/_ui/query';
import { Badge, Progress, type Tone } from '@/app/_ui/tone';
import type { BudgetList, BudgetProgress, BudgetStatus } from '@/lib/ledger/budgets/list-budgets';
import type { Ledger } from '@/lib/ledger/ledger';
import type { Decimal } from '@/lib/money/decimal';
import { formatDecimal, formatMoney } from '@/lib/money/format-money';
import styles from './budget-progress.module.css';

export interface BudgetMonth {
  ledger: Ledger;
  month: BudgetList;
}

const TONES: Record<BudgetProgress['pace'], Tone> = { on_track: 'accent', fast: 'warning', over: 'danger' };

/** Words say whether it is left or over, so the amount needs no sign. */
function remainder(
  { t }: Ledger,
  { left, currency, pace }: BudgetProgress,
): { label: string; amount: Decimal; currency: string } {
  const label = t(pace === 'over' ? 'screens.budgets.over' : 'screens.budgets.left');
  return { label, amount: left.replace('-', '') as Decimal, currency };
}

function spentOf({ t, profile }: Ledger, { spent, amount, currency }: BudgetProgress): string {
  return t('screens.budgets.spentOf', {
    spent: formatDecimal(spent, profile),
    amount: formatMoney(amount, currency, profile),
  });
}

/** The notch is today: a bar that passes it is spending faster than the month goes. */
function PaceBar({
  month,
  progress,
  label,
}: {
  month: BudgetList;
  progress: BudgetProgress;
  label: string;
}): ReactNode {
  const running = progress.per_day !== null;
  return (
    <div className={styles.pace}>
      <Progress value={progress.percent / 100} tone={TONES[progress.pace]} label={label} />
      {running && <span className={styles.today} style={{ insetInlineStart: `${month.elapsed_percent}%` }} />}
    </div>
  );
}

export function BudgetTotal({ ledger, month, total }: BudgetMonth & { total: BudgetProgress }): ReactNode {
  const { t, profile } = ledger;
  const { per_day, currency, pace } = total;
  return (
    <>
      <Row justify="between">
        <Figures>
          <Figure {...remainder(ledger, total)} size="hero" />
        </Figures>
        {per_day && <Badge tone={TONES[pace]}>{t(`screens.budgets.pace.${pace}`)}</Badge>}
      </Row>
      <PaceBar month={month} progress={total} label={t('shell.nav.budgets')} />
      <Row justify="between">
        <Muted>{spentOf(ledger, total)}</Muted>
        {per_day && pace !== 'over' && (
          <Muted>
            {t('screens.budgets.perDay', { amount: formatMoney(per_day, currency, profile), days: month.days_left })}
          </Muted>
        )}
      </Row>
    </>
  );
}

export function BudgetRow(props: BudgetMonth & { budget: BudgetStatus; actions?: ReactNode }): ReactNode {
  const { ledger, month, budget, actions } = props;
  const { label, ...left } = remainder(ledger, budget);
  const { date_from, date_to } = month;
  const mixed = ledger.accounts.some(({ currency }) => currency !== budget.currency);
  return (
    <ListRow
      icon={<CategoryIcon kind={ledger.category(budget.category_id).starter} />}
      title={budget.category}
      href={rowsLink({ category: budget.category_id, date_from, date_to, currency: mixed ? budget.currency : null })}
      value={<Amount {...left} />}
      valueDetail={label}
      detail={
        budget.per_day && <Badge tone={TONES[budget.pace]}>{ledger.t(`screens.budgets.pace.${budget.pace}`)}</Badge>
      }
      actions={actions}
    >
      <PaceBar month={month} progress={budget} label={budget.category} />
      <p className={styles.spent}>{spentOf(ledger, budget)}</p>
    </ListRow>
  );
}
