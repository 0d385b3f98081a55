import { WRITE_LIMIT } from '@/lib/ledger/transactions/create-transactions';
import { LIST_LIMIT } from '@/lib/ledger/transactions/list-transactions';
import type { TransactionView } from '@/lib/ledger/transactions/view';
import type { Filter, Target } from '../grammar/meaning';
import { piecesOf } from '../reading/pieces';
import type { Scene } from '../scene';
import { lineOf, rowsTable } from '../wording/rows-table';
import { scopeText } from '../wording/scope';
import { list, type Steps, widened } from './steps';

const CHOICES = 10;

function wordsOf(text: string): string[] {
  return piecesOf(text).map(({ folded }) => folded);
}

/** Speech changes the long vowels of a word: "غدا" is "غداء", and "نون" is "نان". Only safe within one category. */
function soundsLike({ description = '' }: TransactionView, search: string): boolean {
  const [written, spoken] = [description, search].map((text) =>
    wordsOf(text)
      .map((word) => word.replace(/^ال|(?<=.)[اويء]/g, ''))
      .join(''),
  );
  return written === spoken;
}

/** The ledger's search finds "tea" inside "steak". A write needs the words themselves, give or take clitics and endings. */
function mentions({ description = '' }: TransactionView, search: string, { vocabulary }: Scene): boolean {
  const words = wordsOf(description);
  const wanted = wordsOf(search).join('');
  const [prefixes, suffixes] = [vocabulary.prefixes, vocabulary.suffixes].map((affixes) => [
    '',
    ...Object.keys(affixes),
  ]);
  const forms = new Set(prefixes?.flatMap((prefix) => suffixes?.map((suffix) => prefix + wanted + suffix) ?? []));
  return words.some((_, from) =>
    [1, 2, 3, 4, 5, 6].some((length) => forms.has(words.slice(from, from + length).join(''))),
  );
}

/** One row for each line. Rows that look the same are as good as each other, and the newest is taken. */
function rowsShown(rows: readonly TransactionView[], lines: readonly string[], scene: Scene): TransactionView[] {
  const left = rows.map((row) => ({ row, line: lineOf(row, scene) }));
  return lines.flatMap((line) => {
    const at = left.findIndex((each) => each.line === line);
    return at < 0 ? [] : left.splice(at, 1).map(({ row }) => row);
  });
}

/** The newest row that a message may be telling again. */
export function* findRestated(filter: Filter, scene: Scene): Steps<TransactionView | undefined> {
  const { transactions } = yield* list(filter, LIST_LIMIT);
  return transactions.find((row) => mentions(row, filter.search ?? '', scene));
}

/** The rows that a write is for, or the question to ask when that is not certain. */
export function* findRows(target: Target, deleting: boolean, scene: Scene): Steps<TransactionView[] | string> {
  const { say } = scene;
  const { filter, take, shown, rival, entered } = target;
  const count = filter.count ?? 1;
  const exact = take === 'first' && !filter.search && !rival && !entered;
  let found = yield* list(filter, exact ? Math.min(count, LIST_LIMIT) : LIST_LIMIT);
  let rows = found.transactions.filter((row) => shown || !filter.search || mentions(row, filter.search, scene));
  if (shown) rows = rowsShown(rows, shown, scene);
  let { unsure } = target;

  const wider = rows.length === 0 && widened(filter);
  if (wider) {
    found = yield* list(wider, LIST_LIMIT);
    const alike = found.transactions.filter((row) => soundsLike(row, filter.search ?? ''));
    rows = shown ? rowsShown(found.transactions, shown, scene) : alike.length > 0 ? alike : found.transactions;
    unsure ||= !shown && alike.length === 0;
  }
  if (rows.length === 0 || rows.length < (shown?.length ?? 0))
    return say('nothingToChange', { scope: scopeText(filter, scene) });

  const unseen = !shown && !exact && found.total_count > found.transactions.length;
  const which = (choices: TransactionView[]): string =>
    `${say(deleting && choices.length <= CHOICES && !rival ? 'askWhichOrAll' : 'askWhich')}\n\n${rowsTable(choices.slice(0, CHOICES), scene)}`;
  if (take === 'one' && rows.length > 1) return which(rows);
  if (take === 'first') {
    const [added] = rival ? rowsShown(rows, [rival], scene) : [];
    if (added && rows[0] && added !== rows[0] && !entered) return which([added, rows[0]]);
    rows = (entered ? rows.toSorted((a, b) => b.id - a.id) : rows).slice(0, count);
  }
  if (rows.length > WRITE_LIMIT || (take === 'all' && unseen))
    return say('tooMany', { count: found.total_count, limit: WRITE_LIMIT });
  unsure ||= (target.pair && rows.length !== 2) || rows.some(({ date }) => date < (target.since ?? date));
  if (unsure || (unseen && (entered || take === 'one')))
    return `${say('confirmRows', { count: rows.length })}\n\n${rowsTable(rows, scene)}`;
  return rows;
}
