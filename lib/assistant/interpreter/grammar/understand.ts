import { fold } from '@/lib/text/fold';
import { has, is, isSubject, type Role, type Token } from '../reading/token';
import type { Scene } from '../scene';
import { mentionsIn } from './accounts';
import { readAdd } from './add';
import { CHANGING, pointsAtRow, readChange, readValues } from './change';
import { isRowCount, ORDERING, ROWS } from './filter';
import { type Earlier, type Meaning, reply } from './meaning';
import { readQueries, TOPICS } from './query';
import { onScreen, readTarget } from './target';
import { before, cannotPlace, gist, HAPPENED, isContent, isIdle, opening, splitBefore } from './words';

const ORDERS: Role[] = ['add', 'delete', 'undo', 'cancel', ...CHANGING, 'transfer', 'withdraw', 'deposit'];

/** Numbers that are sums of money, as opposed to a count of rows or a bound. */
function sumsIn(tokens: readonly Token[], scene: Scene): Token[] {
  const isBound = (at: number): boolean =>
    is(before(tokens, at), 'over', 'under', 'atLeast', 'atMost', 'between') || is(tokens[at - 3], 'between');
  const counts = (at: number): boolean =>
    (has(tokens, ...ORDERING, 'show') || is(tokens[at + 1], 'row')) && isRowCount(tokens, at, scene);
  return tokens.filter((token, at) => token.quantity && !isBound(at) && !counts(at));
}

function isQuestion(tokens: readonly Token[], scene: Scene): boolean {
  const first = opening(tokens);
  const opens = tokens.find((token) => !is(token, 'greeting', 'stop', 'and'));
  const showing =
    is(first, 'show', 'search') ||
    (has(tokens, 'show', 'search') && (scene.vocabulary.verbLast || sumsIn(tokens, scene).length === 0));
  const inverted = is(opens, 'whether') || (is(opens, 'copula') && has(tokens, 'question'));
  return (
    showing ||
    inverted ||
    has(tokens, 'howMuch', 'howMany', 'advice') ||
    tokens.some((token) => is(token, 'what') && !is(token, 'not', 'yes'))
  );
}

/** A negation, a plan or a wish. A word such as the Arabic for "lunch" and "tomorrow" counts only beside other goods. */
function isUnreal(tokens: readonly Token[]): boolean {
  const wished = has(tokens, 'wish');
  if (has(tokens, 'mayI') ? !wished : wished && !has(tokens, ...ORDERS)) return true;
  if (has(tokens, 'ongoing') && !has(tokens, 'spent')) return true;
  const goods = tokens.filter((token) => isSubject(token) && !is(token, 'plan'));
  return tokens.some((token) => {
    if (
      !is(token, 'plan') ||
      is(token, 'polite', 'wish', 'set') ||
      (is(token, 'must') && has(tokens, 'becomes', 'set') && has(tokens, 'latest', 'it', 'row'))
    )
      return false;
    const elsewhere =
      goods.length > 0 &&
      tokens.filter(({ quantity }) => quantity).length < 2 &&
      !goods.some(({ topic }) => topic?.starter === token.topic?.starter);
    return (
      !isSubject(token) ||
      /\u064b/.test(token.text) ||
      (fold(token.text) === fold(token.stem) && elsewhere && !token.category)
    );
  });
}

function smallTalk(tokens: readonly Token[], { say }: Scene): Meaning | undefined {
  if (!tokens.every((token) => is(token, 'help', 'yes', 'no') || isIdle(token))) return undefined;
  if (has(tokens, 'thanks')) return reply(say('thanks'));
  if (has(tokens, 'no')) return reply(say('dropped'));
  return reply(has(tokens, 'greeting') && !has(tokens, 'help') ? say('greeting') : say('help'));
}

function readQuestion(tokens: readonly Token[], earlier: Earlier | undefined, scene: Scene): Meaning {
  const { say } = scene;
  if (has(tokens, 'advice') && !has(tokens, 'budget', 'left'))
    return reply(`${say('notUnderstood')}\n\n${say('help')}`);
  const parts = splitBefore(tokens, (token) => is(token, 'and', 'stop'));
  const orders = (part: Token[]): boolean =>
    !isQuestion(part, scene) &&
    (has(part, 'delete', 'change', 'undo') || (sumsIn(part, scene).length > 0 && part.some(isContent)));
  return parts.length > 1 && parts.some(orders) ? reply(say('oneAtATime')) : readQueries(tokens, earlier, scene);
}

function readUndo(tokens: readonly Token[], earlier: Earlier | undefined, scene: Scene): Meaning {
  const stray = gist(tokens).filter(
    (token) => !is(token, ...ORDERS, 'latest', 'entered', 'expense', 'deed', 'yes', 'no', 'did', 'what'),
  );
  if (stray.length > 0) return cannotPlace(stray, scene);
  if (has(tokens, 'question') && !has(tokens, 'polite')) return reply(scene.say('notHappened'));
  const wrote = earlier && earlier.meaning.kind !== 'reply' && earlier.meaning.kind !== 'read';
  return has(tokens, 'undo', 'deed') || (wrote && has(tokens, 'it')) ? { kind: 'undo' } : reply(scene.say('dropped'));
}

/** Whether a verb of changing is meant as one: "fix the car 300" and "put 50 under Groceries" are new rows. */
function isChange(tokens: readonly Token[], scene: Scene): boolean {
  const at = tokens.findIndex((token) => is(token, ...CHANGING, 'transfer'));
  const verb = tokens[at];
  if (!verb) return false;
  const sums = sumsIn(tokens, scene);
  const pointed = has(tokens, 'latest', 'it') || (pointsAtRow(tokens) && !is(verb, 'add', 'transfer'));
  const mentioned = mentionsIn(tokens, scene).mentions.length > 0;
  if (!has(tokens, ...CHANGING))
    return (
      has(tokens, 'to') &&
      (pointed
        ? !(mentioned && sums.length > 0)
        : !mentioned && sums.length === 0 && tokens.filter(isSubject).length > 1)
    );
  if (has(tokens, 'add') && !is(verb, 'add')) return false;
  const { verbLast } = scene.vocabulary;
  const earlier = tokens.slice(0, at);
  if (!verbLast && sums.some((sum) => earlier.includes(sum)) && !pointsAtRow(earlier)) return false;
  if (pointed) return true;
  if (sums.length > 0 && (is(verb, 'add') || (mentioned && !tokens.some(isSubject)))) return false;
  const marked =
    has(tokens, 'to', 'object', 'filedUnder', 'becomes', 'instead') ||
    (is(verb, 'set') && sums.length > 0 && tokens.some(({ when, text, stem }) => when || (!verbLast && text !== stem)));
  return (
    (verbLast || verb === opening(tokens) || is(verb, 'becomes')) && (marked || (sums.length === 0 && !is(verb, 'add')))
  );
}

function readOrder(tokens: readonly Token[], earlier: Earlier | undefined, scene: Scene): Meaning {
  const { say } = scene;
  const sums = sumsIn(tokens, scene);
  const deletes = has(tokens, 'delete') || (has(tokens, 'cancel') && has(tokens, ...ROWS) && !has(tokens, 'deed'));
  if (
    has(tokens, 'habit') ||
    (has(tokens, 'budget', 'balance') && !tokens.some((token) => is(token, 'balance') && isSubject(token)))
  )
    return reply(say('unsupported'));
  if (isChange(tokens, scene) && !deletes && !has(tokens, 'undo', 'cancel'))
    return readChange(tokens, false, earlier, scene);

  // "No, it was 25" corrects the row just shown, and "the last coffee was 25" an older one.
  const corrects = has(tokens, 'correction', 'insteadOf') || is(tokens[0], 'no');
  const onlyValues =
    readValues(
      gist(tokens).filter((token) => !is(token, 'no')),
      scene,
    ) !== undefined || has(tokens, 'insteadOf');
  if (
    !has(tokens, ...ORDERS) &&
    (corrects || has(tokens, 'it')) &&
    onlyValues &&
    onScreen(earlier) &&
    earlier?.meaning.kind !== 'read'
  )
    return readChange(tokens, false, earlier, scene);
  if (!has(tokens, ...ORDERS) && has(tokens, 'latest') && (sums.length > 0 || corrects))
    return readChange(tokens, !corrects, earlier, scene);

  const replaces = tokens.some((token, at) => is(token, 'insteadOf') && tokens[at + 1]?.quantity);
  if (replaces && sums.length === 2 && !has(tokens, ...ORDERS, 'spent', 'bought'))
    return readChange(tokens, false, earlier, scene);

  const negated = tokens.some((token, at) => is(token, 'not') && !(is(token, 'no') && is(tokens[at + 1], 'stop')));
  if (negated) return reply(say('notHappened'));
  if (has(tokens, 'undo') || (has(tokens, 'cancel') && !deletes)) return readUndo(tokens, earlier, scene);
  if (
    deletes &&
    (scene.vocabulary.verbLast || sums.length === 0 || is(opening(tokens), 'delete', 'cancel') || pointsAtRow(tokens))
  ) {
    if (tokens.some((token) => is(token, 'add', ...CHANGING) && !is(token, 'row')) && has(tokens, 'and', 'stop'))
      return reply(say('oneAtATime'));
    const target = readTarget(tokens, ['delete', 'cancel', 'no'], earlier, scene);
    return 'kind' in target ? target : { kind: 'delete', target };
  }
  const speaksOfMoney = has(tokens, 'add', ...HAPPENED, 'transfer', 'withdraw', 'deposit') || tokens.some(isSubject);
  if (sums.length === 0 && !speaksOfMoney) return reply(`${say('notUnderstood')}\n\n${say('help')}`);
  const wrote = earlier?.meaning.kind === 'add' || earlier?.meaning.kind === 'change';
  return readAdd(tokens, (has(tokens, 'question') && !has(tokens, 'polite')) || (corrects && wrote), scene);
}

/** Whether words with no verb of asking still ask: "coffee this month", "balance", "last 5", "and in July?". */
function impliesQuestion(tokens: readonly Token[], earlier: Earlier | undefined, scene: Scene): boolean {
  const ordered = tokens.some(
    (token) =>
      is(token, ...ORDERS) &&
      !(
        is(token, 'row', 'total') ||
        (is(token, 'transfer') && has(tokens, ...ORDERING, 'plural') && !has(tokens, 'to'))
      ),
  );
  if (ordered && !(has(tokens, 'transfer') && !has(tokens, 'to', 'from') && has(tokens, 'plural'))) return false;
  if (
    sumsIn(tokens, scene).length > 0 ||
    has(tokens, 'correction', 'no', 'insteadOf') ||
    (has(tokens, 'it') && onScreen(earlier))
  )
    return false;
  if (
    tokens.some(
      (token) =>
        is(token, ...TOPICS, ...ORDERING, 'question', 'all', 'over', 'under') && !is(token, 'filler', 'at', 'to'),
    )
  )
    return true;
  if (tokens.some((token) => is(token, 'plural') && is(token, ...ROWS) && !isContent(token))) return true;
  const dated = tokens.find(({ when }) => when);
  if (dated?.when && !dated.when.day) return !has(tokens, 'bought');
  const followsUp = earlier?.meaning.kind === 'read' && is(tokens[0], 'and');
  return followsUp || has(tokens, 'what') || (dated !== undefined && has(tokens, ...ROWS) && !tokens.some(isSubject));
}

/** What a message means. Anything that asks is only ever read, and anything unreal is only ever answered. */
export function understand(tokens: readonly Token[], earlier: Earlier | undefined, scene: Scene): Meaning {
  const talk = smallTalk(tokens, scene);
  if (talk) return talk;
  const undoesWhat = has(tokens, 'undo') && is(opening(tokens), 'undo');
  if (!undoesWhat && (isQuestion(tokens, scene) || impliesQuestion(tokens, earlier, scene)))
    return readQuestion(tokens, earlier, scene);
  if (isUnreal(tokens)) return reply(scene.say('notHappened'));
  return readOrder(tokens, earlier, scene);
}
