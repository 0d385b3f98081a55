import { has, is, isSubject, joined, type Token } from '../reading/token';
import type { Scene } from '../scene';
import { linesOf } from '../wording/rows-table';
import { readFilter } from './filter';
import { type Earlier, type Meaning, reply } from './meaning';
import { ORDERS } from './mood';
import { HAPPENED, hasAmount, isContent, saysNo, saysYes } from './words';

/** Whether the words give a new amount for a row: "my mistake, lunch 65", "lunch was 65, fix it". */
export function correctsAmount(tokens: readonly Token[], sums: readonly Token[]): boolean {
  const [sum, second] = sums;
  if (!sum || second || has(tokens, ...HAPPENED, 'entered') || !tokens.some(isSubject)) return false;
  // In "taxi 30, my mistake" the amount may be the wrong one.
  const lead = tokens.slice(0, tokens.indexOf(sum));
  const retracts = lead.some((token) => is(token, 'correction', 'no') && !is(token, 'aside'));
  const rest = tokens.slice(lead.length);
  if (has(tokens, ...ORDERS)) return has(rest, 'change') && has(rest, 'it') && !has(rest, 'to');
  return has(lead, 'erred') || (retracts && has(tokens, 'restating'));
}

/** "The lunch was yesterday" as the change that it stands for. Undefined if the words give a row no new day. */
export function asNewDay(tokens: readonly Token[]): Token[] | undefined {
  const at = tokens.findIndex(({ when }) => when?.day);
  const [lead, rest] = [tokens.slice(0, at), tokens.slice(at)];
  if (at < 0 || !lead.some(isSubject) || !has(tokens, 'restating') || has(tokens, ...HAPPENED, 'add', 'delete', 'undo'))
    return undefined;
  if (hasAmount(tokens) || rest.some(isContent) || has(tokens, 'question')) return undefined;
  return [...lead, joined([], { roles: ['to'] }), ...rest];
}

/** "Today's lunch was 65" is a new row only if the day has no lunch yet. */
export function unlessRestated(meaning: Meaning, tokens: readonly Token[], scene: Scene): Meaning {
  const [row, second] = meaning.kind === 'add' ? meaning.rows : [];
  if (!row || second || !has(tokens, 'restating', 'entered') || has(tokens, 'add')) return meaning;
  const words = tokens.filter(isContent);
  const search = readFilter(words, [], scene).filter.search ?? words[0]?.stem;
  if (!search) return meaning;
  return { kind: 'add', rows: [row], restates: { search, type: row.type, when: { from: row.date, to: row.date } } };
}

/** The answer to "shall I change its amount?". */
export function readRestated(tokens: readonly Token[], earlier: Earlier, scene: Scene): Meaning | undefined {
  const { meaning, reply: text } = earlier;
  if (meaning.kind !== 'add' || !meaning.restates || !text.startsWith(scene.say('askRestated'))) return undefined;
  const said = tokens.filter((token) => !is(token, 'no'));
  if (has(said, 'add') && saysYes(said, 'add')) return { kind: 'add', rows: meaning.rows };
  if (saysNo(tokens)) return reply(scene.say('dropped'));
  if (!saysYes(tokens, 'change')) return undefined;
  const { amount, currency } = meaning.rows[0] ?? {};
  const target = { filter: meaning.restates, shown: linesOf(text), take: 'all' } as const;
  return { kind: 'change', target, values: { amount, currency } };
}
