import { addDays } from '@/lib/calendar/iso-date';
import { has, is, isSubject, isUnknown, type Token } from '../reading/token';
import type { Scene } from '../scene';
import { mentionsIn } from './accounts';
import { readAdd } from './add';
import { CHANGING, pointsAtRow, readChange, readValues } from './change';
import { ROWS } from './filter';
import { type Earlier, type Meaning, reply } from './meaning';
import { ORDERS, sumsIn } from './mood';
import { asNewDay, correctsAmount, unlessRestated } from './restatement';
import { onScreen, readEach, readTarget } from './target';
import { cannotPlace, gist, HAPPENED, LINKS, opening } from './words';

function readUndo(tokens: readonly Token[], earlier: Earlier | undefined, scene: Scene): Meaning {
  const stray = gist(tokens).filter(
    (token) => !is(token, ...ORDERS, 'latest', 'entered', 'expense', 'deed', 'yes', 'no', 'did', 'what', 'whether'),
  );
  if (stray.length > 0) return cannotPlace(stray, scene);
  if ((has(tokens, 'question') && !has(tokens, 'polite')) || (has(tokens, 'whether') && !has(tokens, 'what')))
    return reply(scene.say('notHappened'));
  const wrote = earlier && earlier.meaning.kind !== 'reply' && earlier.meaning.kind !== 'read';
  return has(tokens, 'undo', 'deed') || (wrote && has(tokens, 'it')) ? { kind: 'undo' } : reply(scene.say('dropped'));
}

/** "Cancel yesterday's taxi" is about a row, but "coffee 18, scratch that" only takes back its own words. */
function cancelsRow(tokens: readonly Token[], { vocabulary }: Scene): boolean {
  if (!has(tokens, 'cancel') || has(tokens, 'deed')) return false;
  const hasObject = vocabulary.verbLast ? has(tokens, 'object') : is(opening(tokens), 'cancel');
  return has(tokens, ...ROWS) || (hasObject && tokens.some(isSubject) && !has(tokens, 'it', 'stop'));
}

/** Whether a verb of changing is meant as one: "fix the car 300" and "put 50 under Groceries" are new rows. */
function isChange(tokens: readonly Token[], scene: Scene): boolean {
  const at = tokens.findIndex((token) => is(token, ...CHANGING, 'transfer'));
  const verb = tokens[at];
  // "Correct, coffee 18" agrees with something.
  if (!verb || (is(tokens[at + 1], 'stop') && is(verb, 'becomes') && at === 0)) return false;
  const sums = sumsIn(tokens, scene);
  const pointed = has(tokens, 'latest', 'it') || (pointsAtRow(tokens) && !is(verb, 'add', 'transfer'));
  const mentioned = mentionsIn(tokens, scene).mentions.length > 0;
  if (!has(tokens, ...CHANGING))
    return (
      has(tokens, 'to', 'filedUnder') &&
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
    (is(verb, 'set') && is(tokens[at + 1], 'definite') && !has(tokens, 'expense', ...LINKS, ...HAPPENED)) ||
    (is(verb, 'set') && sums.length > 0 && tokens.some(({ when, text, stem }) => when || (!verbLast && text !== stem)));
  return (
    (verbLast || verb === opening(tokens) || is(verb, 'becomes')) && (marked || (sums.length === 0 && !is(verb, 'add')))
  );
}

/** A correction that names no day and orders nothing is about something just entered, so an older match is shown first. */
function readCorrection(
  tokens: readonly Token[],
  unsure: boolean,
  earlier: Earlier | undefined,
  scene: Scene,
): Meaning {
  const meaning = readChange(tokens, unsure, earlier, scene);
  // "I made a mistake on the shoes" says that their row exists.
  const blamesRow = tokens.some(
    (token, at) => is(token, 'erred') && (is(tokens[at - 1], 'object') || is(tokens[at + 1], 'for', 'at', 'with')),
  );
  if (meaning.kind !== 'change' || meaning.target.filter.when || has(tokens, 'change') || blamesRow) return meaning;
  return { ...meaning, target: { ...meaning.target, since: addDays(scene.today, -1) } };
}

/** A message that neither asks nor wishes: a change, a delete, an undo, or new rows. */
export function readOrder(said: readonly Token[], earlier: Earlier | undefined, scene: Scene): Meaning {
  // Between two amounts, the Arabic for "replace" means "instead of".
  const tokens = said.map(
    (token, at): Token =>
      is(token, 'insteadOf') && said[at - 1]?.quantity && said[at + 1]?.quantity
        ? { ...token, roles: token.roles.filter((role) => role !== 'change') }
        : token,
  );
  const { say } = scene;
  const sums = sumsIn(tokens, scene);
  const deletes = has(tokens, 'delete') || cancelsRow(tokens, scene);
  if (
    has(tokens, 'habit') ||
    (has(tokens, 'budget', 'balance') && !tokens.some((token) => is(token, 'balance') && isSubject(token)))
  )
    return reply(say('unsupported'));
  const corrects = has(tokens, 'correction', 'insteadOf') || is(tokens[0], 'no');
  const redated = asNewDay(tokens);
  if (redated) return readCorrection(redated, !corrects && !has(tokens, ...CHANGING), earlier, scene);
  if (isChange(tokens, scene) && !deletes && !has(tokens, 'undo', 'cancel'))
    return readChange(tokens, false, earlier, scene);

  // "No, it was 25" corrects the row just shown, and "the last coffee was 25" an older one.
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
  const ordersMore = tokens.some((token) => is(token, ...ORDERS, 'spent', 'bought') && !is(token, 'change'));
  if (replaces && sums.length === 2 && !ordersMore) return readChange(tokens, false, earlier, scene);

  if (correctsAmount(tokens, sums))
    return readCorrection(tokens, has(tokens, 'it') && !has(tokens, 'change'), earlier, scene);

  const negated = tokens.some((token, at) => is(token, 'not') && !(is(token, 'no') && is(tokens[at + 1], 'stop')));
  if (negated) return reply(say('notHappened'));
  if (has(tokens, 'undo') || (has(tokens, 'cancel') && !deletes)) return readUndo(tokens, earlier, scene);
  if (
    deletes &&
    (scene.vocabulary.verbLast || sums.length === 0 || is(opening(tokens), 'delete', 'cancel') || pointsAtRow(tokens))
  ) {
    if (tokens.some((token) => is(token, 'add', ...CHANGING) && !is(token, 'row')) && has(tokens, 'and', 'stop'))
      return reply(say('oneAtATime'));
    const each = readEach(tokens, ['delete', 'cancel', 'no', 'and'], scene);
    if (each) return { kind: 'deleteEach', targets: each };
    const target = readTarget(tokens, ['delete', 'cancel', 'no'], earlier, scene);
    return 'kind' in target ? target : { kind: 'delete', target };
  }
  const speaksOfMoney = has(tokens, 'add', ...HAPPENED, 'transfer', 'withdraw', 'deposit') || tokens.some(isSubject);
  if (sums.length === 0 && (!speaksOfMoney || (tokens.filter(isUnknown).length > 1 && !tokens.some(isSubject))))
    return reply(`${say('notUnderstood')}\n\n${say('help')}`);
  const wrote = earlier?.meaning.kind === 'add' || earlier?.meaning.kind === 'change';
  const retracts = corrects && (wrote || !has(tokens, 'add', 'aside') || has(tokens, 'erred'));
  const added = readAdd(tokens, (has(tokens, 'question') && !has(tokens, 'polite')) || retracts, scene);
  return unlessRestated(added, tokens, scene);
}
