import { toCalendarDay, writeMonth } from '@/lib/calendar/calendars';
import { addDays, lengthInDays } from '@/lib/calendar/iso-date';
import { formatList } from '@/lib/i18n/formatters';
import type { AccountList } from '@/lib/ledger/accounts/list-accounts';
import type { BudgetList } from '@/lib/ledger/budgets/list-budgets';
import type { Summary } from '@/lib/ledger/reports/summarize-transactions';
import { shareMinorUnit } from '@/lib/money/currencies';
import type { Decimal } from '@/lib/money/decimal';
import type { ToolCall } from '../conversation';
import type { Filter } from '../grammar/meaning';
import type { Scene } from '../scene';
import { boldMoney, money, table } from '../wording/markdown';
import { accountLabel, categoryLabel } from '../wording/names';
import { periodText, scopeText } from '../wording/scope';
import { call, filterArguments, type Steps } from './steps';

export function* answerBalance({ account, currency }: Filter, scene: Scene): Steps<string> {
  const { say } = scene;
  const { accounts, totals } = yield* call<AccountList>('GetOverview', { of: 'accounts' });
  const shown = accounts.filter((each) =>
    account
      ? each.id === account.id
      : (!each.archived || Number(each.balance) !== 0) && shareMinorUnit(each.currency, currency ?? each.currency),
  );
  const rows = shown.map((each) => [
    accountLabel(each.name, scene),
    boldMoney({ ...each, amount: each.balance }, scene),
  ]);
  const [name, amount] = rows[0] ?? [];
  if (!name || !amount) return say('noAccount');
  if (rows.length === 1) return say('balance', { account: name, amount });
  const sums = totals.filter((total) => shown.some((each) => shareMinorUnit(each.currency, total.currency)));
  const amounts = formatList(
    sums.map((sum) => boldMoney(sum, scene)),
    scene.voice,
  );
  return `${say('balances', { amounts })}\n\n${table([say('column.account'), say('column.balance')], rows)}`;
}

/** Budgets are asked for by month. The tool takes a calendar month for the user's own month that it overlaps most. */
function monthArguments({ when }: Filter, { today, profile }: Scene): ToolCall['input'] {
  const { from = today, to = today } = when ?? {};
  if (from <= today && today <= to) return {};
  const middle = addDays(from, Math.floor(lengthInDays({ from, to }) / 2));
  return { period: writeMonth(toCalendarDay(middle, profile.calendar)), calendar: profile.calendar };
}

export function* answerBudget(filter: Filter, scene: Scene): Steps<string> {
  const { say } = scene;
  const found = yield* call<BudgetList>('GetOverview', { of: 'budgets', ...monthArguments(filter, scene) });
  const wanted = filter.categories ?? (filter.family && [filter.family]);
  const budgets = found.budgets.filter(({ category_id }) => wanted?.some(({ id }) => id === category_id) ?? true);
  const scope = periodText({ from: found.date_from, to: found.date_to }, scene);
  const [only, another] = budgets;
  if (!only) return say('noBudget');
  if (!another) {
    return say(only.left.startsWith('-') ? 'budgetOver' : 'budgetLeft', {
      left: boldMoney({ ...only, amount: only.left.replace('-', '') as Decimal }, scene),
      category: categoryLabel(only.category, scene),
      budget: money(only.amount, only.currency, scene),
      scope,
    });
  }
  const head = (['category', 'budget', 'spent', 'left'] as const).map((column) => say(`column.${column}`));
  const rows = budgets.map(({ category, amount, spent, left, currency }) => [
    categoryLabel(category, scene),
    money(amount, currency, scene),
    money(spent, currency, scene),
    boldMoney({ amount: left, currency }, scene),
  ]);
  return `${say('budgets', { scope })}\n\n${table(head, rows, 3)}`;
}

export function* answerBreakdown(filter: Filter, scene: Scene): Steps<string> {
  const { say } = scene;
  const type = filter.type ?? 'expense';
  const { series } = yield* call<Summary>('SummarizeTransactions', {
    ...filterArguments({ ...filter, type }),
    group_by: 'category',
  });
  const scope = scopeText(filter, scene);
  if (series.length === 0) return say(filter.unrecognised ? 'nothingMentions' : 'nothingFound', { scope });
  const figure = type === 'income' ? 'income' : 'spending';
  const rows = series.flatMap(({ currency, groups }) =>
    groups.map((group) => [categoryLabel(group.label, scene), boldMoney({ amount: group[figure], currency }, scene)]),
  );
  const amounts = formatList(
    series.map((each) => boldMoney({ ...each, amount: each[figure] }, scene)),
    scene.voice,
  );
  return `${say(type === 'income' ? 'earned' : 'spent', { amounts, scope })}\n\n${table([say('column.category'), say('column.amount')], rows)}`;
}
