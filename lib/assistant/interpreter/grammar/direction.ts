import type { Category } from '@/lib/ledger/ledger';
import { has, is, type Token } from '../reading/token';
import type { Draft } from './settle';
import { before, HAPPENED, isContent } from './words';

/** Whether money came in or went out. Undefined when the words could mean either. */
export function directionOf(
  clause: Token[],
  verbs: Token[],
  subject: Token | undefined,
  category: Category | undefined,
): Draft['type'] {
  const own = has(clause, ...HAPPENED);
  const starter = subject?.topic?.starter ?? '';
  if (has(verbs, 'refund') && (own || !has(clause, 'expense', 'income'))) return own ? 'refund' : undefined;
  if (has(clause, 'income')) return has(clause, 'spent') ? undefined : 'income';
  if (own && has(verbs, 'spent', 'bought')) return has(verbs, 'received', 'sold') ? undefined : 'expense';
  if (category?.kind === 'income' || starter === 'salary' || starter === 'other_income') {
    // "The driver's salary" is paid out, and "a bonus from my boss" comes in.
    const another = clause.some((token, at) => is(token, 'someone') && !is(before(clause, at), 'from'));
    return has(clause, 'expense') || (another && !has(verbs, 'received', 'got')) ? undefined : 'income';
  }
  if (has(verbs, 'sold')) return own || !subject ? 'income' : undefined;
  // A bill that "arrived" is not money in.
  if (has(verbs, 'received')) return !subject || (own && ['gifts', 'housing'].includes(starter)) ? 'income' : undefined;
  if (has(verbs, 'got') && !has(clause, 'price', 'expense')) {
    const giver = clause.some((token, at) => isContent(token) && is(before(clause, at), 'from'));
    if (!subject || starter === 'gifts') return giver ? 'income' : undefined;
  }
  if (!subject && has(clause, 'deposit', 'withdraw')) return undefined;
  const fromSomeone = clause.some((token, at) => isContent(token) && is(before(clause, at), 'from'));
  return fromSomeone && verbs.length === 0 && (!subject || starter === 'gifts') ? undefined : 'expense';
}
