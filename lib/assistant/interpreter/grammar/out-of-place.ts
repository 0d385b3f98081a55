import { has, is, isSubject, type Role, type Token } from '../reading/token';
import type { Scene } from '../scene';
import { namesCategory } from './categories';
import { before, HAPPENED, isContent, isIdle, LINKS } from './words';

/** Every part that a word can play in a plain report of money. A word with none of them raises doubt. */
const AT_HOME: Role[] = [
  ...LINKS,
  ...HAPPENED,
  ...(['add', 'transfer', 'move', 'withdraw', 'deposit', 'put', 'atm', 'account', 'and', 'yes', 'it'] as const),
  ...(['row', 'expense', 'income', 'plural', 'amountField', 'dateField', 'categoryField', 'noteField'] as const),
  ...(['digits', 'counter', 'label', 'clock', 'oClock', 'timeOfDay', 'entered', 'ongoing', 'all'] as const),
  ...(['total', 'vague', 'detail'] as const),
];

const DAILY = ['restaurants', 'health', 'education'];

/** Whether the known word here does not belong in a plain report of money. */
export function isOutOfPlace(clause: readonly Token[], at: number, { vocabulary }: Scene): boolean {
  const [token, next] = [clause[at], clause[at + 1]];
  // Beside other goods, a word with two senses may have its other one: "cap coffee", or the Persian "fish" and "a month".
  if (is(token, 'periodic', 'hedge') && isSubject(token)) {
    if (next?.quantity && isSubject(clause[at - 1])) return true;
    if (vocabulary.head === 'last' && at === 0 && next && namesCategory(next)) return true;
  }
  // The Arabic for "a shawl" is also "remove it".
  if (is(token, 'change', 'delete') && clause.some((each) => each !== token && isSubject(each))) return true;
  // "Lunch 50 in dirhams"
  if (token?.values.currency && !token.accounts && !is(next, 'account') && !is(clause[at - 1], 'account')) return true;
  if (!token || isContent(token) || token.accounts || token.roles.length === 0) return false;
  if (is(token, 'change', 'becomes', 'delete', 'undo', 'cancel') && !is(token, 'add', 'noteField')) return true;
  if (is(token, 'adjust')) return !(has(clause, ...HAPPENED) && isSubject(next));
  if (is(token, 'set') && is(token, 'it')) return true;
  if (is(token, 'over', 'under', 'atLeast', 'atMost', 'between') && (next?.quantity || is(next, 'digits'))) return true;
  // "After work" is an hour of today, but "after the trip" may be another day.
  if (is(token, 'after', 'before') && !is(token, 'filler'))
    return is(next, 'weak') || (!is(next, 'detail') && !DAILY.includes(next?.topic?.starter ?? ''));
  // "Flights from 900" is a price, and "keep coffee to 200" a limit.
  if (is(token, 'from', 'to') && next?.quantity && !has(clause, ...HAPPENED, 'add', 'transfer')) return true;
  // "Had 200 for groceries" and "I have 300 for groceries" have not been spent.
  if (is(token, 'did') && !is(token, 'price') && next?.quantity && is(clause[at + 2], 'for'))
    return !vocabulary.verbLast;
  if (is(token, 'holding'))
    return !clause.some(
      (each) =>
        is(each, ...HAPPENED, 'add', 'transfer', 'withdraw', 'deposit', 'put', 'expense', 'income') && !isSubject(each),
    );
  if (is(token, 'latest') || (is(token, 'categoryField') && is(before(clause, at), 'add'))) return true;
  // "Monthly rent" is one payment, and "rent 3000 monthly" a habit.
  if (is(token, 'periodic')) return !isContent(vocabulary.head === 'last' ? next : clause[at - 1]);
  if ((is(token, 'returned') && has(clause, 'refund')) || (is(token, 'price') && has(clause, 'bought'))) return false;
  // After "add", a bare "pay" or a "please" is harmless.
  if (is(token, 'hedge')) return !(has(clause, 'add') && is(token, ...HAPPENED, 'filler', 'polite'));
  return !isIdle(token) && !is(token, ...AT_HOME);
}
