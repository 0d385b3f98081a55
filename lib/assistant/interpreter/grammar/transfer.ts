import { defaultAccount } from '@/lib/ledger/accounts/pick-account';
import { has, is, isSubject, isUnknown, type Token } from '../reading/token';
import type { Scene } from '../scene';
import { accountsOfKind, holds, type Mention, openAccounts } from './accounts';
import { isDoubtful } from './doubt';
import type { Draft } from './settle';
import { amountsIn, before, gist, isContent } from './words';

/** Joins "received 100 USD" to the transfer before it. */
export function withArrivals(clauses: Token[][]): Token[][] {
  const [sent, arrival, third] = clauses;
  if (!sent || third || !has(sent, 'transfer', 'move')) return clauses;
  const all = clauses.flat();
  const tail = arrival ?? all.slice(all.findIndex((token) => is(token, 'received', 'got')));
  const arrives = (token: Token): boolean => is(token, 'received', 'got');
  const [first, second] = amountsIn(all).map(({ quantity }) => quantity?.currencies);
  const bare = tail.some(arrives) && gist(tail).every((token) => token.quantity || arrives(token) || is(token, 'and'));
  return bare && second?.length && !second.some((each) => first?.includes(each)) && all.some((token) => is(token, 'to'))
    ? [all.filter((token) => !arrives(token))]
    : clauses;
}

/** The clause as a transfer between the user's own accounts, if it is one. */
export function readTransfer(clause: Token[], mentions: Mention[], draft: Draft, scene: Scene): Draft | undefined {
  const moves = has(clause, 'transfer', 'move', 'withdraw', 'deposit');
  const [out, into] = (['from', 'to'] as const).map((side) => mentions.find((each) => each.side === side));
  const [loose, secondLoose] = mentions.filter(({ side }) => !side);
  const about = clause.some((token) => isSubject(token) && !mentions.some((each) => each.token === token));
  const linked = (mention: Mention | undefined, role: 'at' | 'with' | 'via' | 'for'): boolean =>
    mention !== undefined && is(before(clause, clause.indexOf(mention.token)), role);
  const isCredit = (mention: Mention | undefined): boolean =>
    mention?.accounts.some((account) => accountsOfKind('credit', scene).includes(account)) ?? false;
  // Paying a card off, or putting money into savings, moves it and spends nothing.
  const paysCard =
    has(clause, 'spent') &&
    !clause.some(isContent) &&
    isCredit(loose) &&
    !(['with', 'via', 'for'] as const).some((role) => linked(loose, role));
  const putsIn =
    has(clause, 'spent', 'set', 'put') &&
    !about &&
    (into !== undefined || (linked(loose, 'at') && has(clause, 'set', 'put')));
  if (!(out && into) && !paysCard && !putsIn && !(moves && (!about || into) && draft.type !== 'income'))
    return undefined;
  if (has(clause, 'received') && !out) return undefined;
  const toStranger = clause.some(
    (token, at) => isContent(token) && (is(token, 'someone') || (isUnknown(token) && is(before(clause, at), 'to'))),
  );
  if (!into && toStranger && !has(clause, 'account')) {
    // In Arabic the one who sent may follow the verb, so the one who got it needs a "to".
    const isSent =
      has(clause, 'gave') && (has(clause, 'to') || (scene.vocabulary.head === 'last' && !has(clause, 'from')));
    return {
      ...draft,
      type: draft.type ?? (isSent ? 'expense' : undefined),
      accounts: (out ?? loose)?.accounts,
      doubtful: !has(clause, 'someone') || isDoubtful(clause, 'verb', scene),
    };
  }

  const withdraws = has(clause, 'withdraw');
  const source =
    out ?? (into || secondLoose || (withdraws && loose?.token.values.accountKind !== 'cash') ? loose : undefined);
  const destination = into ?? [loose, secondLoose].find((each) => each && each !== source);
  const open = openAccounts(scene);
  const to = destination?.accounts ?? (withdraws ? accountsOfKind('cash', scene) : []);
  const fromStranger = clause.some((token, at) => isContent(token) && is(before(clause, at), 'from'));
  const usual = defaultAccount(scene);
  const assumed = !to.includes(usual) && !fromStranger && !has(clause, 'deposit') ? [usual] : [];
  const fromBank = source?.token.values.accountKind === 'bank' && source.accounts.length === 0;
  const from = source && !fromBank ? source.accounts : assumed;

  const amounts = amountsIn(clause).flatMap(({ quantity }) => quantity ?? []);
  const arrived =
    amounts.length === 2
      ? amounts.find(
          ({ currencies = [] }) =>
            to.some((each) => holds(each, currencies)) && !from.some((each) => holds(each, currencies)),
        )
      : undefined;
  return {
    ...draft,
    type: 'transfer',
    category: undefined,
    amount: arrived ? amounts.find((amount) => amount !== arrived) : draft.amount,
    arrived,
    accounts: from.length > 0 ? from : open.filter((account) => to.length > 1 || !to.includes(account)),
    destinations: to.length > 0 ? to : open.filter((account) => from.length > 1 || !from.includes(account)),
    doubtful: isDoubtful(clause, 'verb', scene) || from.length === 0 || to.length === 0,
  };
}
