import type { Replies } from './en/replies';

/** Words or phrases, separated by commas. `(a|b|)` stands for each alternative in turn. */
export type Phrases = string;

/** The part that a word can play. A word may have several, and the grammar picks by its neighbours. */
export type WordRole =
  // Orders.
  | 'add'
  | 'delete'
  | 'change'
  | 'set'
  | 'move'
  | 'rename'
  | 'undo'
  | 'cancel'
  | 'show'
  // What the speaker says happened. `got` can go either way, and `did` does not speak of money at all.
  | 'spent'
  | 'bought'
  | 'received'
  | 'got'
  | 'did'
  | 'refund'
  | 'transfer'
  | 'withdraw'
  | 'deposit'
  // Questions. `whether` asks about the ledger, `advice` about anything else.
  | 'total'
  | 'howMuch'
  | 'howMany'
  | 'what'
  | 'whether'
  | 'advice'
  | 'byCategory'
  | 'balance'
  | 'budget'
  | 'left'
  // What stops a write. `hedge` is talk of money that did not plainly move; `beyond` is a filter with no tool.
  | 'not'
  | 'plan'
  | 'hedge'
  | 'beyond'
  | 'someone'
  // Talk. A `polite` opening makes a question mark harmless, and a `wish` is an order only if one follows it.
  | 'polite'
  | 'wish'
  | 'greeting'
  | 'thanks'
  | 'help'
  | 'yes'
  | 'no'
  | 'correction'
  | 'filler'
  // Rows and their fields.
  | 'row'
  | 'expense'
  | 'income'
  | 'plural'
  | 'it'
  | 'all'
  | 'latest'
  | 'earliest'
  | 'largest'
  | 'smallest'
  | 'account'
  | 'amountField'
  | 'dateField'
  | 'categoryField'
  | 'noteField'
  // Time.
  | 'this'
  | 'previous'
  | 'ago'
  | 'since'
  | 'until'
  | 'between'
  | 'start'
  | 'payday'
  | 'timeOfDay'
  | 'oClock'
  // Numbers. A number before a `counter` or after a `label` is not money; one after `price` is.
  | 'counter'
  | 'label'
  | 'price'
  | 'point'
  | 'dual'
  | 'over'
  | 'under'
  // Links. `object` closes the thing that an order acts on.
  | 'and'
  | 'to'
  | 'from'
  | 'at'
  | 'for'
  | 'with'
  | 'object'
  // Goods that say little beside another: a "dinner bill" is not one of the Bills.
  | 'vague';

/** Roles that carry a value: each value with the phrases that mean it. */
export type ValueRole =
  | 'number'
  | 'scale'
  | 'fraction'
  | 'ordinal'
  /** ISO codes that the word can mean, separated by spaces. */
  | 'currency'
  | 'coin'
  /** Days from today. */
  | 'day'
  /** 1 is Monday. */
  | 'weekday'
  | 'unit'
  /** A calendar and a month's number, as in `jalali 7`. */
  | 'month'
  | 'accountKind';

export interface Vocabulary {
  words: Record<WordRole, Phrases>;
  values: Record<ValueRole, Record<string, Phrases>>;
  /** Clitics that are written onto the next word, with the role of each. */
  prefixes: Record<string, WordRole[]>;
  /** Endings of nouns, with the role of each. */
  suffixes: Record<string, WordRole[]>;
  /** How a stem's last letter changes before an ending: [as written then, as listed]. */
  stemEndings: [string, string][];
  /** Matches a folded word that is in no list but has the shape of a verb, which could negate or postpone. */
  verbShape: RegExp;
  /** Letters that only this language writes. */
  letters: RegExp;
  /** Where the main noun of a compound stands: "school bus" against "باص المدرسة". */
  head: 'first' | 'last';
  /** Whether a verb closes its clause. */
  verbLast: boolean;
  /** Currency words of speech, in which "fifty" may stand for fifty thousand. */
  elliptic: Phrases;
}

export type StarterKey =
  | 'groceries'
  | 'restaurants'
  | 'coffee'
  | 'transport'
  | 'housing'
  | 'bills'
  | 'health'
  | 'shopping'
  | 'education'
  | 'entertainment'
  | 'travel'
  | 'gifts'
  | 'other'
  | 'salary'
  | 'other_income';

/** For each starter category, the words that mean all of it, and the goods and merchants that belong in it. */
export type Goods = Record<StarterKey, { names: Phrases; goods: Phrases }>;

export interface Lexicon {
  vocabulary: Vocabulary;
  goods: Goods;
  replies: Replies;
}
