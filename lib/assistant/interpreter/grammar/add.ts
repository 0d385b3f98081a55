import { addDays, type IsoDate } from '@/lib/calendar/iso-date';
import { defaultAccount } from '@/lib/ledger/accounts/pick-account';
import { has, is, isSubject, isUnknown, type Quantity, type Token } from '../reading/token';
import type { Scene } from '../scene';
import { holds, mentionsIn, openAccounts } from './accounts';
import { filedUnder, incomeCategory, ruledCategory, subjectOf } from './categories';
import { clausesOf } from './clauses';
import { descriptionOf } from './description';
import { directionOf } from './direction';
import { isDoubtful } from './doubt';
import type { Meaning } from './meaning';
import { categoryOf } from './own-categories';
import { hasUnitPrice } from './prices';
import { type Draft, settle } from './settle';
import { readTransfer, withArrivals } from './transfer';
import { amountAt, amountsIn, before, HAPPENED, isContent } from './words';

/** Paid by the month, so "rent for July" names the row and does not date it. */
const MONTHLY = ['housing', 'bills', 'salary', 'education'];

/** For each clause, what it says itself or else what a neighbour says for all: "coffee 18 and taxi 30 yesterday". */
function shared(clauses: Token[][], says: (token: Token) => unknown, reachesBack: boolean): Token[][] {
  const own = clauses.map((clause) => clause.filter(says));
  const last = clauses.at(-1) ?? [];
  const closing = last.findIndex(says) >= amountAt(last);
  let carried = reachesBack && closing && own.slice(0, -1).every(({ length }) => !length) ? (own.at(-1) ?? []) : [];
  return own.map((tokens) => {
    if (tokens.length > 0) carried = tokens;
    return carried;
  });
}

/** The words for an account that is said once for all. In "lunch 45 cash and taxi 20" it is the lunch's alone. */
function commonAccount(clauses: Token[][], scene: Scene): Token[] {
  const { mentions, used } = mentionsIn(clauses.flat(), scene);
  const [first = [], last = []] = [clauses[0], clauses.at(-1)];
  const opening = first.slice(0, amountAt(first));
  const isCommon = mentions.length === 1 && [...opening, ...last].some((token) => used.has(token));
  return isCommon ? [...used] : [];
}

/** The row's day, or null when the message speaks of a time without naming one day. */
function dayOf(clause: Token[], dates: Token[], { today }: Scene): IsoDate | null {
  // "A flight for Monday" was not paid for last Monday.
  const isAim = ({ when }: Token, at: number): boolean => {
    const link = before(clause, at);
    const aims = is(link, 'to') || (is(link, 'for') && !is(link, 'upon', 'price'));
    return aims && (when?.day ?? today) < addDays(today, -1);
  };
  if (!has(clause, 'add') && clause.some(isAim)) return null;
  const vague = clause.some(
    (token, at) =>
      !isSubject(token) &&
      (token.values.month ||
        token.values.weekday ||
        (is(token, 'ago', 'previous', 'someTime') && !is(token, 'hedge')) ||
        (token.values.unit && (!is(clause[at - 1], 'digits') || is(clause[at - 2], 'at', 'after')))),
  );
  const days = new Set(dates.map(({ when }) => when?.day ?? null));
  return vague || days.size > 1 ? null : days.size === 0 ? today : ([...days][0] ?? null);
}

function namesPeriod(clause: Token[], at: number, scene: Scene): boolean {
  const when = clause[at]?.when;
  if (!when?.from || !when.to || when.day) return false;
  if (!MONTHLY.includes(subjectOf(clause, scene).word?.topic?.starter ?? '')) return false;
  const adjoins = [clause[at - 1], clause[at + 1]].some(isSubject) && !has(clause.slice(at, at + 1), 'previous');
  return (when.from <= scene.today && scene.today <= when.to) || adjoins || is(before(clause, at), 'for');
}

function draftOf(clause: Token[], verbs: Token[], dates: Token[], paidWith: Token[], scene: Scene): Draft {
  const { mentions, used } = mentionsIn(clause, scene);
  const filed = filedUnder(clause);
  const rest = clause.filter((token) => !used.has(token));
  const { word: subject, category: meant } = filed
    ? { word: filed, category: categoryOf(filed, scene) }
    : subjectOf(rest, scene);
  const hasOtherWords = rest.some((token) => token !== filed && isContent(token));
  const taken = new Set([...used, ...dates, ...(filed && hasOtherWords ? [filed] : [])]);
  const amounts = amountsIn(clause);
  const isUnitPrice = hasUnitPrice(clause);
  const told = has(verbs, 'add', 'spent', 'bought', 'received', 'sold', 'refund');
  const description = descriptionOf(clause, taken);
  // The user's rules know better than a lexicon, but not better than the user.
  const ruled = filed ? undefined : ruledCategory(description, scene);
  const type = directionOf(clause, verbs, subject, ruled ?? meant);
  const category = ruled ?? (type === 'income' && !filed ? incomeCategory(clause, subject, meant, scene) : meant);
  const draft: Draft = {
    type,
    amount: amounts.length === 1 && !isUnitPrice ? amounts[0]?.quantity : undefined,
    numbers: amounts.length + Number(isUnitPrice),
    date: dayOf(clause, dates, scene),
    period: dates.find(({ when }) => !when?.day)?.when,
    category,
    description,
    doubtful: isDoubtful(clause, told ? 'verb' : ruled && 'rule', scene),
  };
  const transfer = readTransfer(clause, mentions, draft, scene);
  if (transfer) return transfer;

  // "Cash" with no such account is only a remark.
  const named = (mentions.length > 0 ? mentions : mentionsIn(paidWith, scene).mentions).flatMap(
    ({ accounts }) => accounts,
  );
  const unknownAccount = clause.some(
    (token, at) => is(token, 'account') && (isUnknown(clause[at - 1]) || isUnknown(clause[at + 1])),
  );
  const missing = mentions.some(({ token }) => token.values.accountKind === 'savings') || unknownAccount;
  const misfiled = clause.some(
    (token, at) => is(token, 'categoryField') && !filed && isUnknown(clause[at + 1] ?? clause[at - 1]),
  );
  // "Top up Savings" puts money in.
  const fills = mentions.some(
    ({ token }) =>
      is(clause[clause.indexOf(token) - 1], 'vague') && !['cash', 'card'].includes(token.values.accountKind ?? ''),
  );
  // "Add an account with 500" and "add 500 to Savings" are not expenses.
  const aboutAccount =
    draft.type === 'expense' &&
    !subject &&
    (mentions.some(({ side }) => side === 'to') || (has(clause, 'account') && !has(clause, ...HAPPENED, 'expense')));
  const accounts = named.length > 0 ? [...new Set(named)] : missing ? openAccounts(scene) : undefined;
  return {
    ...draft,
    accounts,
    doubtful: draft.doubtful || fills || aboutAccount || misfiled || (missing && named.length === 0),
  };
}

/** In "electricity 520, water 90, wifi 250" the other items tell what the water is. */
function filedAlike(drafts: Draft[], clauses: Token[][], scene: Scene): Draft[] {
  const [category, rival] = new Set(drafts.flatMap((draft) => draft.category ?? []));
  if (!category || rival) return drafts;
  return drafts.map((draft, at) => {
    const [word, second] = clauses[at]?.filter(isContent) ?? [];
    const fits = categoryOf(word, scene) === category || (is(word, 'metered') && category.starter === 'bills');
    return !draft.category && !second && fits ? { ...draft, category } : draft;
  });
}

/** New rows: expenses, incomes, refunds and transfers. */
export function readAdd(tokens: readonly Token[], doubtful: boolean, scene: Scene): Meaning {
  const clauses = withArrivals(clausesOf(tokens)).map((clause) =>
    clause.map((token, at): Token => {
      if (namesPeriod(clause, at, scene)) return { ...token, when: undefined, roles: ['quoted'] };
      // "Got 200 back from Amazon"
      const isRefund = is(token, 'returned') && clause[at - 1]?.quantity && is(clause[at - 2], 'got', 'received');
      return isRefund && clause.some(isSubject) ? { ...token, roles: ['refund'] } : token;
    }),
  );
  const verbs = shared(clauses, (token) => is(token, ...HAPPENED, 'add'), scene.vocabulary.verbLast);
  const dates = shared(clauses, ({ when }) => when !== undefined, true);
  const paidWith = commonAccount(clauses, scene);
  const paid = shared(clauses, (token) => paidWith.includes(token), true);
  const currencies = shared(clauses, ({ quantity }) => quantity?.currencies, true);
  // In "coffee 150 and taxi 400 thousand" the thousands may be said once for both.
  const isSmall = (quantity: Quantity): boolean => quantity.bare && Number(quantity.value) < 1000;
  const scaled =
    Boolean(scene.vocabulary.elliptic) &&
    clauses.flatMap(amountsIn).some(({ quantity }) => Number(quantity?.value) >= 10_000);
  const drafts = clauses.map((clause, at) => {
    const draft = draftOf(clause, verbs[at] ?? [], dates[at] ?? [], paid[at] ?? [], scene);
    const amount = draft.amount && {
      ...draft.amount,
      elliptic: draft.amount.elliptic || (scaled && isSmall(draft.amount)),
      currencies: draft.amount.currencies ?? currencies[at]?.[0]?.quantity?.currencies,
    };
    // In "coffee 18 and Netflix $15" the dollars may be for Netflix alone.
    const borrowed = !draft.amount?.currencies && amount?.currencies?.length ? amount.currencies : undefined;
    const foreign = borrowed !== undefined && !holds(defaultAccount(scene), borrowed);
    return { ...draft, amount, doubtful: doubtful || draft.doubtful || foreign };
  });
  return settle(filedAlike(drafts, clauses, scene), scene);
}
