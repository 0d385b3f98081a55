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
  | 'becomes'
  // Changes a row only with "to" and a sum, since it may also give a difference.
  | 'adjust'
  | 'move'
  | 'rename'
  | 'undo'
  | 'deed'
  | 'cancel'
  | 'show'
  | 'search'
  // What the speaker says happened. `got` can go either way, and `did` and `returned` do not speak of money at all.
  | 'spent'
  | 'gave'
  | 'bought'
  | 'received'
  | 'earn'
  | 'toMe'
  | 'arrived'
  // Of spending, it means "came to".
  | 'reached'
  | 'sold'
  | 'got'
  | 'did'
  // Said of a car's part it tells of a purchase, and of anything else it may tell of an edit.
  | 'replaced'
  | 'refund'
  | 'returned'
  | 'transfer'
  | 'withdraw'
  | 'atm'
  | 'deposit'
  | 'put'
  // Questions. `whether` asks about the ledger, `advice` about anything else.
  | 'total'
  | 'howMuch'
  | 'howMany'
  | 'what'
  | 'whether'
  | 'advice'
  | 'able'
  | 'byCategory'
  | 'balance'
  | 'budget'
  | 'left'
  // Harmless in a report, but a question with nothing else to go by is about only some rows: "how much have I tipped?".
  | 'narrowing'
  // What stops a write. `hedge` is talk of money that did not plainly move; `beyond` is a filter with no tool.
  | 'not'
  | 'plan'
  | 'ongoing'
  | 'must'
  | 'hedge'
  | 'habit'
  | 'periodic'
  | 'turned'
  | 'each'
  | 'beyond'
  | 'someone'
  | 'employer'
  | 'me'
  // Talk. A `polite` opening makes a question mark harmless, and a `wish` is an order only if one follows it.
  | 'polite'
  | 'wish'
  | 'mayI'
  | 'greeting'
  | 'thanks'
  | 'help'
  | 'yes'
  | 'no'
  | 'holding'
  | 'definite'
  // How the speaker feels or how the day went, which marks the words around it as no part of the command.
  | 'remark'
  | 'so'
  | 'because'
  | 'but'
  // Going back on something. `erred` says so outright, an `aside` hardly at all, and `restating` may be old news.
  | 'correction'
  | 'erred'
  | 'aside'
  | 'restating'
  // Why a row should go: it is a duplicate, or was never meant.
  | 'surplus'
  | 'insteadOf'
  | 'instead'
  | 'filler'
  | 'copula'
  // Rows and their fields.
  | 'row'
  | 'expense'
  | 'income'
  | 'plural'
  | 'it'
  | 'all'
  | 'some'
  | 'latest'
  | 'earliest'
  | 'entered'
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
  | 'rolling'
  | 'ago'
  | 'several'
  | 'since'
  | 'until'
  | 'untilNow'
  | 'after'
  | 'before'
  | 'between'
  | 'start'
  | 'sincePayday'
  | 'timeOfDay'
  | 'someTime'
  | 'oClock'
  // Numbers. A number before a `counter` or after a `label` is not money, nor a small one after a `model`.
  | 'counter'
  | 'label'
  | 'id'
  | 'price'
  | 'model'
  | 'ezafe'
  | 'nth'
  | 'dual'
  | 'over'
  | 'atLeast'
  | 'under'
  | 'atMost'
  // Links. `object` closes the thing that an order acts on, and `upon` may bring whoever pays.
  | 'and'
  | 'to'
  | 'filedUnder'
  | 'from'
  | 'at'
  | 'during'
  | 'for'
  | 'upon'
  | 'with'
  | 'via'
  | 'object'
  // Goods that say little beside another: a "dinner bill" is not one of the Bills.
  | 'vague'
  // Goods that could be in several categories, so they file nothing. `metered` ones do when they were bought.
  | 'weak'
  | 'metered'
  // Goods whose word has other senses, so it files nothing beside an unknown word.
  | 'homonym'
  // How food is sold in a shop.
  | 'packed'
  // Money that is as often received as paid, such as a commission.
  | 'twoWay'
  // Goods that are themselves a payment, such as a tip or a fare, so whoever gets one may have been paid.
  | 'payment'
  // What wears out in a car.
  | 'part'
  // Work that people are paid for.
  | 'work'
  // A kind of place, which has a name beside it.
  | 'venue'
  // Words that only describe, and are known not to change what a message asks for.
  | 'detail';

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
  /** Folded endings of nouns, with the role of each. */
  suffixes: Record<string, WordRole[]>;
  /** How a stem's last letter changes before an ending: [as written then, as listed]. */
  stemEndings: [string, string][];
  /** Matches a folded word that is in no list but has the shape of a verb, which could negate or postpone. */
  verbShape: RegExp;
  /** Matches those of them that are verbs even where a noun is expected. */
  plainVerbShape: RegExp;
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

/** Whether a word means all of a category, a kind of thing in it, or one seller. */
export type Reach = 'names' | 'goods' | 'merchants';

export type Goods = Record<StarterKey, Record<Reach, Phrases>>;

/** What people often make a category of their own for. */
type Theme =
  | 'pets'
  | 'children'
  | 'car'
  | 'fuel'
  | 'rides'
  | 'rent'
  | 'phone'
  | 'subscriptions'
  | 'insurance'
  | 'fitness'
  | 'medicine'
  | 'grooming'
  | 'clothes'
  | 'electronics'
  | 'furniture'
  | 'books'
  | 'charity'
  | 'smoking';

/** What such a category may be called, and the goods that belong in it if the user has one. */
export type Themes = Record<Theme, Record<'names' | 'goods', Phrases>>;

export interface Lexicon {
  vocabulary: Vocabulary;
  goods: Goods;
  themes: Themes;
  replies: Replies;
}
