import { formatList } from '@/lib/i18n/formatters';
import type { TransactionList } from '@/lib/ledger/transactions/list-transactions';
import type { Filter, Query } from '../grammar/meaning';
import type { Scene } from '../scene';
import { boldMoney, plainText } from '../wording/markdown';
import { rowsTable } from '../wording/rows-table';
import { scopeText } from '../wording/scope';
import { answerBalance, answerBreakdown, answerBudget } from './overviews';
import { list, type Steps, widened } from './steps';

const USUAL_ROWS = 10;
const WHOLE_PERIOD_ROWS = 25;
const MOST_ROWS = 100;

function nothing(filter: Filter, scene: Scene): string {
  return scene.say(filter.unrecognised ? 'nothingMentions' : 'nothingFound', { scope: scopeText(filter, scene) });
}

function amountsOf({ totals, spending }: TransactionList, { type = 'expense' }: Filter, scene: Scene): string {
  const sums = type === 'expense' ? spending : totals.filter((total) => total.type === type);
  return formatList(
    sums.map((sum) => boldMoney(sum, scene)),
    scene.voice,
  );
}

function totalText(found: TransactionList, filter: Filter, scene: Scene): string | undefined {
  const amounts = amountsOf(found, filter, scene);
  const verb = filter.type === 'income' ? 'earned' : (filter.type ?? 'expense') === 'expense' ? 'spent' : 'moved';
  return amounts ? scene.say(verb, { amounts, scope: scopeText(filter, scene) }) : undefined;
}

function sum(filter: Filter): Steps<TransactionList> {
  return list({ ...filter, type: filter.type ?? 'expense' }, USUAL_ROWS);
}

function* answerTotal(filter: Filter, scene: Scene): Steps<string> {
  const wider = widened(filter);
  if (!wider) return totalText(yield* sum(filter), filter, scene) ?? nothing(filter, scene);
  // "Taxi" may mean the rows that say so or all of Transport, so both are given, each under its own name.
  const part = amountsOf(yield* sum({ ...wider, search: filter.search }), filter, scene);
  const whole = totalText(yield* sum(wider), wider, scene);
  if (!whole) return totalText(yield* sum(filter), filter, scene) ?? nothing(filter, scene);
  const words = plainText(filter.search ?? '');
  return `${whole} ${part ? scene.say('mentioning', { amounts: part, words }) : scene.say('noneMentioning', { words })}`;
}

function* answerList({ of, filter: asked }: Query, scene: Scene): Steps<string> {
  const { say } = scene;
  const limit = Math.min(asked.count ?? (asked.when && !asked.sort ? WHOLE_PERIOD_ROWS : USUAL_ROWS), MOST_ROWS);
  let [filter, found] = [asked, yield* list(asked, limit)];
  const wider = found.total_count === 0 && widened(asked);
  if (wider) [filter, found] = [wider, yield* list(wider, limit)];
  const { transactions: rows, total_count: count } = found;
  if (count === 0) return nothing(asked, scene);

  const scope = scopeText(filter, scene);
  const note = wider && say('noneMentioning', { words: plainText(asked.search ?? '') });
  const total = !filter.sort && !filter.count && count > 1 && totalText(found, filter, scene);
  const lines =
    of === 'count'
      ? [say('counted', { count, scope })]
      : [say('listed', { shown: rows.length < count ? rows.length : 0, count, scope }), rowsTable(rows, scene)];
  return [...lines, total, note].filter(Boolean).join('\n\n');
}

export function answerQuery(query: Query, scene: Scene): Steps<string> {
  const answer = { total: answerTotal, balance: answerBalance, budget: answerBudget, breakdown: answerBreakdown };
  return query.of === 'list' || query.of === 'count' ? answerList(query, scene) : answer[query.of](query.filter, scene);
}
