import { has, is, isSubject, isUnknown, type Role, type Token } from '../reading/token';
import { isSeller } from './categories';
import { CHANGING } from './change';
import { isEarning } from './direction';
import { before, isContent, opening } from './words';

/** The roles that a word has among these neighbours, if they are not the listed ones. */
type Sense = (tokens: readonly Token[], at: number) => Role[] | false;

/** In "كم وصل صرفي" nothing came in: the spending came to a sum. */
const cameTo: Sense = (tokens, at) => {
  if (!is(tokens[at], 'reached') || !has(tokens, 'howMuch') || has(tokens, 'and', 'from')) return false;
  const isSpending = (token: Token): boolean =>
    is(token, 'expense', 'spent') || (isSubject(token) && !isEarning(token));
  return (tokens.some(isSpending) || is(tokens[at + 1], 'total')) && ['filler'];
};

/** "Bump yesterday's taxi to 35" names a row and its new amount, and "raise the rent 200" does neither. */
const adjustsRow: Sense = (tokens, at) =>
  is(tokens[at], 'adjust') &&
  (has(tokens, 'row', 'twoWay', 'latest', 'it') || tokens.some(({ when }) => when?.day)) &&
  tokens.some(({ quantity }, sum) => quantity && is(tokens[sum - 1], 'to')) && ['change'];

/** Persian puts the new value inside its "should be". */
const shouldBe: Sense = (tokens, at) => {
  const opensIt = (start: number): boolean =>
    is(tokens[start], 'must') &&
    Boolean(tokens[start + 1]?.quantity ?? tokens[start + 1]?.when) &&
    is(tokens[start + 2], 'set') &&
    tokens.slice(0, start).some(isSubject);
  return opensIt(at) ? ['filler'] : opensIt(at - 2) && ['set', 'becomes'];
};

/** "The latte is a duplicate, delete it" gives a reason, but "delete the duplicate latte" picks one of several. */
const givesReason: Sense = (tokens, at) =>
  is(tokens[at], 'surplus') &&
  has(tokens, 'delete') &&
  (has(tokens, 'it', 'copula') || has(tokens.slice(0, at), 'stop')) &&
  !has(tokens, 'plural', 'all', 'some') &&
  tokens.slice(0, at).some((token) => isContent(token) || is(token, 'latest')) &&
  !tokens.slice(at + 1).some((token) => isContent(token) || token.when) && ['filler'];

/** "Dated 10 August" only leads to a date, unless that date is the one new value of a change. */
const leadsToDate: Sense = (tokens, at) => {
  if (!is(tokens[at], 'dateField') || is(tokens[at], 'what') || !tokens[at + 1]?.when) return false;
  const mayBeNew = has(tokens, ...CHANGING, 'it') && !is(before(tokens, at), 'price', 'at');
  return !mayBeNew && ['filler'];
};

/** "Amazon gave back 145", "Amazon sent me 145 back" */
const shopRepays: Sense = (tokens, at) => {
  const shop = opening(tokens);
  const verb = shop && tokens[tokens.indexOf(shop) + 1];
  if (!shop || !isSeller(shop) || !is(verb, 'gave', 'toMe') || !has(tokens, 'returned')) return false;
  return (tokens[at] === verb || is(tokens[at], 'returned')) && ['refund'];
};

/** "Changed the tyres for 1200" */
const replacesPart: Sense = (tokens, at) =>
  is(tokens[at], 'replaced') &&
  has(tokens, 'part') &&
  !has(tokens, 'to', 'it', 'row', 'latest', 'amountField') && ['did'];

/** The Persian "was not 90, was 70" denies the sum before it and gives the one after. */
const deniesSum: Sense = (tokens, at) => {
  const rest = tokens.slice(at + 1).filter((token) => !is(token, 'stop'));
  const isBetween = Boolean(tokens[at - 1]?.quantity && rest[0]?.quantity) && is(rest[1], 'restating');
  return is(tokens[at], 'not') && is(tokens[at], 'restating') && isBetween && ['set', 'becomes', 'to'];
};

/** The hyphen of "usb-c hub" is part of a name. */
const joinsWords: Sense = (tokens, at) => {
  const [previous, mark, next] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  return (
    mark?.text === '-' && mark.glued && Boolean(next?.glued) && isContent(previous) && isUnknown(next) && ['detail']
  );
};

const SENSES = [
  joinsWords,
  replacesPart,
  deniesSum,
  cameTo,
  adjustsRow,
  shouldBe,
  givesReason,
  leadsToDate,
  shopRepays,
];

/** Settles the words whose part depends on their neighbours. */
export function withSenses(tokens: readonly Token[]): Token[] {
  return tokens.map((token, at) => ({
    ...token,
    roles: SENSES.map((sense) => sense(tokens, at)).find(Boolean) || token.roles,
  }));
}
