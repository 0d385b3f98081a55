import { listAccounts } from '@/lib/ledger/accounts/list-accounts';
import { listBudgets } from '@/lib/ledger/budgets/list-budgets';
import type { Ledger } from '@/lib/ledger/ledger';
import { findAccount, findCategory } from '@/lib/ledger/names';
import { summarizeTransactions } from '@/lib/ledger/reports/summarize-transactions';
import { listTransactions, type TransactionList } from '@/lib/ledger/transactions/list-transactions';
import { parseNumber } from '@/lib/money/parse-amount';
import { toLatinDigits } from '@/lib/text/digits';
import type { Exchange } from './chat';
import type { Expectation, ExpectedFilter } from './expectation';
import { nameIn, type Subject } from './fixed-ledger';

/** The numbers that a reply puts in bold, as both the instructions and the interpreter ask for amounts. */
function figuresIn(text: string): number[] {
  const bold = toLatinDigits(text).match(/\*\*[^*]+\*\*/g) ?? [];
  const numbers = (bold.join(' / ').match(/\d+(?:[.,٫٬]\d+)*/g) ?? []).flatMap((typed) => parseNumber(typed) ?? []);
  return numbers.map(({ whole, fraction }) => Number(`${whole}.${fraction}`));
}

/** The right figures for a question, from the ledger's own services. */
async function figuresFor(expected: Expectation, ledger: Ledger): Promise<(string | number)[]> {
  const own = (name: string): string => nameIn(ledger.profile.locale, name);
  const named = ({ category, account, ...rest }: ExpectedFilter): object => ({
    ...rest,
    category: category?.map(own),
    account: account && own(account),
  });
  const { total, count, breakdown, balance, budget } = expected;
  if (total) {
    const { data } = await listTransactions(ledger, { type: 'expense', ...named(total) });
    return ((total.type ?? 'expense') === 'expense' ? data.spending : data.totals).map(({ amount }) => amount);
  }
  if (count) return [(await listTransactions(ledger, named(count))).data.total_count];
  if (breakdown) {
    const { series } = (await summarizeTransactions(ledger, { type: 'expense', ...named(breakdown) })).data;
    return series.flatMap(({ groups }) =>
      groups.map((group) => (breakdown.type === 'income' ? group.income : group.spending)),
    );
  }
  if (balance) {
    const wanted = balance === 'all' ? undefined : findAccount(ledger, 'balance', own(balance));
    return (await listAccounts(ledger)).data.accounts.flatMap((each) =>
      (wanted ?? each).id === each.id ? each.balance : [],
    );
  }
  const wanted = budget && budget !== 'all' ? findCategory(ledger, 'budget', own(budget)).id : undefined;
  return (await listBudgets(ledger)).data.budgets.flatMap((each) =>
    (wanted ?? each.category_id) === each.category_id ? each.left : [],
  );
}

/** Whether the reply answers the question, if one was asked. */
export async function answers(
  expected: Expectation,
  { text, results }: Exchange,
  { ids }: Subject,
  ledger: Ledger,
): Promise<boolean> {
  const shown = figuresIn(text);
  if (expected.no_total) return shown.length === 0;
  if (expected.list) {
    const listed = results.findLast(({ name, ok }) => ok && name === 'ListTransactions')?.data as
      | TransactionList
      | undefined;
    const rows = listed?.transactions ?? [];
    const right =
      rows.length === expected.list.length && expected.list.every((key) => rows.some(({ id }) => id === ids[key]));
    return right && rows.every(({ amount }) => shown.includes(Number(amount)));
  }
  if (!(expected.total ?? expected.count ?? expected.breakdown ?? expected.balance ?? expected.budget)) return true;
  const figures = await figuresFor(expected, ledger);
  // With nothing to add up, the right answer has looked and shows no figure but zero.
  if (figures.length === 0) return results.some(({ ok }) => ok) && shown.every((figure) => figure === 0);
  return figures.every((figure) => shown.includes(Math.abs(Number(figure))));
}
