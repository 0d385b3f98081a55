import { defaultAccount } from '@/lib/ledger/accounts/pick-account';
import type { Account } from '@/lib/ledger/ledger';
import { shareMinorUnit } from '@/lib/money/currencies';
import { kindsOf } from '../reading/own-names';
import { is, isSubject, type Token } from '../reading/token';
import type { Scene } from '../scene';
import { before } from './words';

/** Accounts that a word may mean, and the way that money moves through them. */
export interface Mention {
  token: Token;
  accounts: Account[];
  side?: 'from' | 'to';
}

export function openAccounts({ accounts }: Scene): Account[] {
  return accounts.filter(({ archived, sample }) => !archived && !sample);
}

export function accountsOfKind(kind: string, scene: Scene): Account[] {
  const ofKind = (wanted: string): Account[] => openAccounts(scene).filter((each) => kindsOf(each).includes(wanted));
  const exact = ofKind(kind);
  if (exact.length > 0) return exact;
  if (kind === 'main') return [defaultAccount(scene)];
  return kind === 'card' ? ofKind('credit') : kind === 'credit' ? ofKind('card') : [];
}

export function accountsMeant(token: Token, scene: Scene): Account[] | undefined {
  const kind = token.values.accountKind;
  return token.accounts ?? (kind ? accountsOfKind(kind, scene) : undefined);
}

export function holds({ currency }: Account, currencies: readonly string[]): boolean {
  return currencies.some((each) => shareMinorUnit(each, currency));
}

/** Each account that is spoken of. Neighbouring words, as in "Rajhi bank card", are one mention. */
export function mentionsIn(tokens: readonly Token[], scene: Scene): { mentions: Mention[]; used: Set<Token> } {
  const mentions: Mention[] = [];
  const used = new Set<Token>();
  for (const [at, token] of tokens.entries()) {
    const labelled = is(tokens[at - 1], 'account') || is(tokens[at + 1], 'account');
    const currencies = labelled ? token.values.currency?.split(' ') : undefined;
    const accounts =
      accountsMeant(token, scene) ?? (currencies && openAccounts(scene).filter((each) => holds(each, currencies)));
    if (!accounts) continue;
    const link = before(tokens, at - Number(is(tokens[at - 1], 'account')));
    // A word that is also a category or goods is an account only where it is said to be.
    if (isSubject(token) && !labelled && !is(link, 'from', 'via') && !(is(link, 'to') && token.values.accountKind))
      continue;
    // "Lunch with Sara" does not come out of an account called Sara.
    const isCompany =
      is(link, 'with') && !is(link, 'via') && !labelled && !accounts.some((each) => kindsOf(each).length > 0);
    if (isCompany && token.accounts && isSubject(tokens[tokens.indexOf(link ?? token) - 1])) continue;
    const previous = tokens[at - 1];
    const last = previous && used.has(previous) ? mentions.at(-1) : undefined;
    used.add(token);
    if (!last) {
      mentions.push({ token, accounts, side: is(link, 'from') ? 'from' : is(link, 'to') ? 'to' : undefined });
      continue;
    }
    const common = last.accounts.filter((account) => accounts.includes(account));
    if (common.length > 0) last.accounts = common;
    else if (last.token.accounts && token.accounts) mentions.push({ token, accounts });
    else if (token.accounts || last.accounts.length === 0) last.accounts = accounts;
  }
  return { mentions, used };
}
