import { has, is, isSubject, joined, type Quantity, type Role, type Token, textOf } from '../reading/token';
import type { Scene } from '../scene';
import { accountsMeant, mentionsIn } from './accounts';
import { currencyOf, decimalOf, queryAmount } from './amounts';
import { namesCategory } from './categories';
import { ORDERING } from './filter';
import { type Earlier, type Meaning, type NewRow, reply, type Target } from './meaning';
import { categoryOf } from './own-categories';
import { onScreen, readTarget } from './target';
import { before, cannotPlace, hasAmount, isContent, isIdle, isNegative, LINKS } from './words';

export const CHANGING: Role[] = ['change', 'set', 'move', 'rename'];
const FIELDS = {
  amountField: 'amount',
  dateField: 'date',
  categoryField: 'category',
  noteField: 'description',
} as const;
const FIELD_ROLES = Object.keys(FIELDS) as (keyof typeof FIELDS)[];
const VERBS: Role[] = [...CHANGING, 'transfer', ...FIELD_ROLES, 'no', 'must'];

type Values = Omit<Partial<NewRow>, 'amount'> & { amount?: Quantity };

function newValue(token: Token, scene: Scene): Values | undefined {
  const [category, accounts] = [categoryOf(token, scene), accountsMeant(token, scene)];
  if (token.quantity) return { amount: token.quantity };
  if (token.when?.day) return { date: token.when.day };
  if (is(token, 'quoted') && !token.category) return { description: token.text };
  if (category && token.topic?.reach !== 'merchants') return { category: category.name };
  if (accounts?.length === 1) return { account: accounts[0]?.name };
  if (is(token, 'income')) return { type: 'income' };
  return is(token, 'refund') ? { type: 'refund' } : undefined;
}

/** The new values, if the words hold nothing else. Several need an "and" between them. */
export function readValues(tokens: readonly Token[], scene: Scene): Values | undefined {
  let values: Values | undefined;
  let open = true;
  for (const token of tokens) {
    const value = newValue(token, scene);
    if (value) {
      if (!open || Object.keys(value).some((field) => values && field in values)) return undefined;
      [values, open] = [{ ...values, ...value }, false];
    } else if (is(token, 'and')) open = true;
    else if (!isIdle(token) && !is(token, ...LINKS, ...VERBS, 'account', 'it', 'expense', 'entered', 'instead'))
      return undefined;
  }
  return values;
}

interface Cut {
  head: Token[];
  values: Values;
}

/** Parts the words for the row from the words for its new values. */
function cut(tokens: readonly Token[], scene: Scene): Cut | undefined {
  if (has(tokens, 'rename', 'noteField')) {
    const at = tokens.findIndex((token, index) => is(token, 'to') && index > 1);
    const words = tokens.slice(at + 1).filter((token) => !is(token, ...CHANGING, 'polite', 'question', 'stop'));
    if (at > 0 && words.length > 0) return { head: tokens.slice(0, at), values: { description: textOf(words) } };
  }
  const marks = tokens.flatMap((token, at) =>
    is(token, 'to', 'object', 'filedUnder', 'at') || (at > 0 && is(token, ...CHANGING)) ? [at] : [],
  );
  const last = tokens.findLastIndex((token) => newValue(token, scene));
  // In "edit the latte" or "change the cinema's category", the only thing named is the row.
  const lead = tokens.slice(0, last);
  const hasRow = has(lead, 'to', 'it', 'row', 'latest', 'correction', 'no', 'insteadOf') || lead.some(isContent);
  const isOrdered = has(tokens, 'change') && !has(tokens, 'it') && !hasAmount(lead);
  if (isSubject(tokens[last]) && !hasRow && isOrdered) return undefined;
  // "The amount of the taxi", which Arabic and Persian say with no "of".
  const link = before(tokens, last);
  const ownsField =
    isSubject(tokens[last]) && (is(link, 'for') || (is(link, ...FIELD_ROLES) && !has(tokens, 'it', 'row', 'latest')));
  // With no mark, as in "make it 20", the last value is the new one. A date or a thing there may still describe the row.
  const unmarked =
    tokens[last]?.quantity ||
    (has(lead, 'it', 'row', ...FIELD_ROLES) &&
      !ownsField &&
      has(tokens, 'set', 'it', 'correction', 'insteadOf', ...FIELD_ROLES)) ||
    lead.every((token) => isIdle(token) || is(token, 'no', ...CHANGING));
  for (const at of [...marks, ...(unmarked && last >= 0 ? [last] : [])]) {
    const values = readValues(tokens.slice(at), scene);
    if (values) return { head: tokens.slice(0, at), values };
    // "Change the amount to 25 for yesterday's taxi"
    const inverted =
      is(tokens[at + 2], 'for', 'at') && has(tokens.slice(0, at), ...FIELD_ROLES)
        ? readValues(tokens.slice(at, at + 2), scene)
        : undefined;
    if (inverted) return { head: [...tokens.slice(0, at), ...tokens.slice(at + 2)], values: inverted };
  }
  return undefined;
}

/** Moves the old value of "20, not 18" to the front, where it describes the row. */
function oldValueFirst(tokens: readonly Token[]): Token[] {
  const at = tokens.findIndex(
    (token, index) =>
      is(token, 'insteadOf') &&
      (tokens[index + 1]?.quantity || isSubject(tokens[index + 1]) || tokens[index + 1]?.when),
  );
  const old = tokens[at + 1];
  if (at < 0 || !old) return [...tokens];
  return [old, joined([], { roles: ['stop', 'insteadOf'] }), ...tokens.toSpliced(at, 2)];
}

/** "By 20" and "-20" are differences, not new amounts. */
function refuseDifference(tokens: readonly Token[], scene: Scene): Meaning | undefined {
  const at = tokens.findIndex(
    (token, index) => isNegative(tokens, index) || (token.quantity && is(tokens[index - 1], 'via')),
  );
  return at < 0 ? undefined : cannotPlace(tokens.slice(at - 1, at + 1), scene);
}

function changeOf(target: Target, { amount, ...rest }: Values, scene: Scene): Meaning {
  if (!amount) return { kind: 'change', target, values: rest };
  const query = queryAmount(amount, scene, (said) => changeOf(target, { ...rest, amount: said }, scene));
  const currency = currencyOf(amount.currencies, scene.profile.currency, scene);
  return (
    query ?? {
      kind: 'change',
      target,
      values: { ...rest, amount: decimalOf(amount, currency ?? scene.profile.currency), currency },
    }
  );
}

export function readChange(
  said: readonly Token[],
  unsure: boolean,
  earlier: Earlier | undefined,
  scene: Scene,
): Meaning {
  const tokens = oldValueFirst(said.filter((token, at) => !(is(token, 'and') && is(said[at + 1], 'becomes'))));
  if (tokens.some((token) => is(token, 'not') && !is(token, 'no'))) return reply(scene.say('notHappened'));
  const difference = refuseDifference(tokens, scene);
  if (difference) return difference;
  const parts = cut(tokens, scene);
  const mark = tokens.findLastIndex((token) => is(token, 'to'));
  if (!parts && mark >= 0 && mark < tokens.length - 1)
    return cannotPlace(
      tokens.slice(mark + 1).filter((token) => !is(token, ...CHANGING)),
      scene,
    );

  const around = tokens.filter((token) => is(token, 'question', 'polite', 'it') && !parts?.head.includes(token));
  const words = parts?.head ?? tokens;
  // In "change the taxi's account to Cash", the word names a field and not an account.
  const namesField = parts?.values.account && mentionsIn(words, scene).mentions.length === 0;
  const head = [...words.filter((token) => !(namesField && is(token, 'account'))), ...around];
  const found = readTarget(head, VERBS, earlier, scene);
  if ('kind' in found) return found;
  // "Set my salary to 9000" may be about the months to come.
  const standing =
    found.take === 'one' &&
    head.some(({ topic }) => topic?.starter === 'salary') &&
    !found.filter.when &&
    !has(head, 'row');
  // "Set groceries to 1500" may be a budget.
  const limits = has(tokens, 'set') && parts?.values.amount && found.filter.categories && !found.filter.when;
  // "Move the lunch to 2" may give a day or an hour, and "move it to this Friday" a day to come.
  const moves =
    (has(tokens, 'move') && parts?.values.amount?.bare) ||
    tokens.slice(words.length).some(({ when }) => when?.mayBeAhead);
  const target = {
    ...found,
    unsure: found.unsure || unsure || moves || standing || (limits && !onScreen(earlier) && !pointsAtRow(head)),
  };
  const named = FIELD_ROLES.filter((role) => has(head, role));
  const fits = (values: Values): boolean => named.every((role) => FIELDS[role] in values);
  // "Change the lunch to dinner" gives the row other words, since it has that category already.
  const goods = tokens.slice(words.length).find(isSubject);
  if (goods && !namesCategory(goods) && parts?.values.category && parts.values.category === found.filter.family?.name)
    return changeOf(target, { ...parts.values, category: undefined, description: goods.text }, scene);
  // With no "to" before it, a word for goods may have another sense: the Persian "soup" is also "its".
  const isGuess = goods && !namesCategory(goods) && !has(tokens, 'to', 'filedUnder', 'categoryField', 'insteadOf');
  if (parts && fits(parts.values)) return changeOf(isGuess ? { ...target, unsure: true } : target, parts.values, scene);
  const question: Meaning = reply(scene.say('askNewValue'), (answer) => {
    const values = readValues(
      answer.filter((token) => !is(token, 'spent')),
      scene,
    );
    return values && (refuseDifference(answer, scene) ?? (fits(values) ? changeOf(target, values, scene) : question));
  });
  return question;
}

/** Whether the words point at a row that exists, and so are not about a new one. */
export function pointsAtRow(tokens: readonly Token[]): boolean {
  return (
    tokens.some((token) => is(token, ...ORDERING, 'it', 'id', ...FIELD_ROLES) && !isContent(token)) ||
    tokens.some((token) => is(token, 'row') && !is(token, 'add'))
  );
}
