import { has, is, isSubject, type Role, type Token } from '../reading/token';
import type { Scene } from '../scene';
import { ORDERS } from './mood';
import { amountAt, HAPPENED, hasAmount, isContent, isIdle, LINKS, opening } from './words';

/** Every part that a word can play in a remark. Any other, such as an order, a plan or a doubt, may bear on the command. */
const HARMLESS: Role[] = [...LINKS, 'and', 'did', 'got', 'timeOfDay', 'all', 'it', 'holding'];
/** A dog, a trip or a birthday tells where the goods belong. */
const TELLING = ['other', 'travel', 'gifts'];
/** With no verb, talk of these is as often about a price or a debt. */
const COSTLY = ['shopping', 'housing', 'bills', 'travel'];

function hasGoodsOf(starters: string[], tokens: readonly Token[]): boolean {
  return tokens.some(({ topic }) => topic && starters.includes(topic.starter));
}

function isHarmless(token: Token, { today }: Scene): boolean {
  if (token.when !== undefined) return token.when?.day === today;
  if (is(token, 'correction', 'question')) return false;
  if (isIdle(token)) return !is(token, 'wish');
  if (is(token, 'hedge', 'plan', 'delete', 'change') || token.accounts || token.values.accountKind) return false;
  return isSubject(token) ? token.topic !== undefined : isContent(token) || is(token, ...HARMLESS);
}

/** Whether these words only say how things are, and the rest is whole without them. */
function isRemark(words: readonly Token[], rest: readonly Token[], scene: Scene): boolean {
  if (!has(words, 'remark') || !words.every((token) => isHarmless(token, scene)) || hasGoodsOf(TELLING, words))
    return false;
  // In "the Uber was awful, delete it" the remark names the row.
  const isReport = rest.some(isSubject) && hasAmount(rest) && !has(rest, 'it');
  if (!isReport) return rest.length > 0 && !words.some((token) => isSubject(token) || token.when);
  if (!has(rest, ...HAPPENED, 'add')) return !hasGoodsOf(COSTLY, rest);
  // In "Ahmed was hungry and bought pizza" it names the buyer.
  const first = opening(words);
  const isPerson = isContent(first) && !isSubject(first) && !is(first, 'remark');
  return !isPerson || has(rest, 'me') || scene.vocabulary.verbLast;
}

/** Where an opening remark may end: at a mark, or else after its own last word. */
function endOfOpening(tokens: readonly Token[]): number {
  const start = tokens.findIndex((token) => is(token, 'remark'));
  const mark = tokens.findIndex((token, at) => at > start && is(token, 'stop', 'so'));
  const sum = amountAt(tokens);
  if (mark >= 0 && (sum < 0 || mark < sum)) return mark + 1;
  const end = tokens.findIndex(
    (token, at) => at > start && !is(token, 'remark', 'and') && (!isIdle(token) || is(token, 'wish')),
  );
  return sum < 0 || tokens.slice(0, end).some(isSubject) ? 0 : Math.max(0, end);
}

/** A closing remark could narrow the command or take it back, so it holds no other word and follows a mark or a sum. */
function startOfClosing(tokens: readonly Token[]): number {
  const last = tokens.findLastIndex((token) => !is(token, 'remark', 'it') && !isIdle(token));
  return tokens[last]?.quantity ? last + 1 : tokens.findIndex((token, at) => at > last && is(token, 'stop'));
}

/** The reason for a report or an order changes nothing in it, unless it brings a sum, a day, an account or another order. */
function withoutReason(tokens: readonly Token[]): readonly Token[] {
  const at = tokens.findIndex((token) => is(token, 'because'));
  const [command, reason] = [tokens.slice(0, at), tokens.slice(at)];
  if (at < 0 || !has(command, ...HAPPENED, 'add', 'delete', 'change') || has(command, 'it')) return tokens;
  const goesOn = reason.slice(0, -1).some((token) => is(token, 'stop', 'but'));
  const adds = reason.some(
    ({ quantity, when, accounts, values }) => quantity ?? when ?? accounts ?? values.accountKind,
  );
  const bears = has(reason, ...ORDERS, 'refund', 'hedge', 'question') || hasGoodsOf(TELLING, reason);
  // "Delete the last one because the taxi was free" may be wrong about which is last.
  const namesRow = reason.some(isSubject) && !command.some(isSubject);
  return goesOn || adds || bears || namesRow ? tokens : command;
}

/** The message without the talk that opens or closes it: "too tired to cook, pizza 60", "coffee 18, delicious". */
export function withoutRemarks(said: readonly Token[], scene: Scene): readonly Token[] {
  const tokens = withoutReason(said);
  const [end, start] = [endOfOpening(tokens), startOfClosing(tokens)];
  if (isRemark(tokens.slice(0, end), tokens.slice(end), scene)) return withoutRemarks(tokens.slice(end), scene);
  return start > 0 && isRemark(tokens.slice(start), tokens.slice(0, start), scene) ? tokens.slice(0, start) : tokens;
}
