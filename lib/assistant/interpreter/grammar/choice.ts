import { has, is, type Token } from '../reading/token';
import type { Scene } from '../scene';
import { linesOf } from '../wording/rows-table';
import { readFilter } from './filter';
import { type Earlier, type Meaning, reply } from './meaning';
import { placesIn } from './target';
import { gist, saysNo, saysYes } from './words';

/** The answer to "which one?" or "this one?", which a change or a delete asks once it has listed the rows. */
export function readChoice(
  tokens: readonly Token[],
  { meaning, reply: text }: Earlier,
  scene: Scene,
): Meaning | undefined {
  if (meaning.kind !== 'change' && meaning.kind !== 'delete') return undefined;
  const { say } = scene;
  const lines = linesOf(text);
  const confirming = text.startsWith(say('confirmRows', { count: lines.length }));
  if (!confirming && !text.startsWith(say('askWhich')) && !text.startsWith(say('askWhichOrAll'))) return undefined;
  if (saysNo(tokens)) return reply(say('dropped'));
  if (has(tokens, 'question', 'not')) return undefined;

  const echo = meaning.kind === 'delete' ? 'delete' : 'change';
  const words = tokens.filter((token) => !is(token, echo));
  const { filter } = meaning.target;
  const chosen = (shown: string[]): Meaning => ({ ...meaning, target: { filter, shown, take: 'all' } });
  const all = has(words, 'all') && gist(words).every((token) => is(token, 'all', 'yes', 'plural'));
  if (all || (confirming && saysYes(tokens, echo, 'plural'))) return chosen(lines);
  const places = placesIn(words, lines.length);
  if (places) return chosen(places.flatMap((place) => lines[place - 1] ?? []));

  // "The 18 one" or "yesterday's" narrows the list. "Coffee 18" is a new command, and "the last" could be either end.
  const { filter: narrower, unplaced } = readFilter(words, [], scene);
  const said = Object.entries(narrower).filter(([, value]) => value !== undefined && value !== false);
  const isCommand =
    (narrower.min && (narrower.search ?? narrower.categories)) || has(words, 'spent', 'bought', 'received', 'plural');
  if (unplaced.length > 0 || isCommand || narrower.count || (said.length === 0 && !has(tokens, 'yes')))
    return undefined;
  const narrowed = narrower.sort ? filter : { ...filter, ...Object.fromEntries(said) };
  return {
    ...meaning,
    target: {
      filter: narrowed,
      take: 'one',
      unsure: confirming,
      shown: narrower.sort || said.length === 0 ? lines : undefined,
    },
  };
}
