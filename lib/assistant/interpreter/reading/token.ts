import type { DateRange } from '@/lib/calendar/iso-date';
import type { Account, Category } from '@/lib/ledger/ledger';
import type { Decimal } from '@/lib/money/decimal';
import type { Reach, StarterKey, ValueRole, WordRole } from '../lexicons/lexicon';

/** Marks, and shapes of text that no lexicon lists. */
type ShapeRole = 'stop' | 'mark' | 'question' | 'quoted' | 'digits' | 'numericDate' | 'clock' | 'verbLike';
export type Role = WordRole | ShapeRole;

const NO_PART: Role[] = ['verbLike', 'deed', 'detail', 'model', 'packed', 'employer', 'remark', 'work'];

/** All that a word or phrase can mean. */
export interface Senses {
  roles: Role[];
  values: Partial<Record<ValueRole, string>>;
  topic?: { starter: StarterKey; reach: Reach };
  /** The kinds of a user's own category that these goods belong in. */
  themes?: string[];
  /** The user's category of exactly this name. */
  category?: Category;
  /** The user's accounts that answer to it. */
  accounts?: Account[];
}

export interface Quantity {
  value: Decimal;
  /** A small whole number and nothing more, so it may be a count or a day. */
  bare: boolean;
  /** The currencies that its currency word can mean. Empty for slang. */
  currencies?: string[];
  /** The value counts minor units. */
  coins?: string;
  /** Said as an adjective, so beside a count it is the price of one. */
  each?: boolean;
  /** It has an "and" inside, so it could also be two sums. */
  compound?: boolean;
  /** Spoken in a way that often leaves out "thousand". */
  elliptic?: boolean;
}

export interface When extends Partial<DateRange> {
  /** The one day that it names for a new row. "Two weeks ago" is a day there, and a week in a question. */
  day?: DateRange['from'];
  /** A weekday with no word for its week, so the day is only the latest such. */
  anyWeek?: boolean;
  /** The words fit a coming day better than this past one: "this Friday" on a Wednesday, "5 September" in August. */
  mayBeAhead?: boolean;
}

export interface Token extends Senses {
  /** As typed. */
  text: string;
  /** As typed, without clitics and endings. */
  stem: string;
  /** No space stands before it. */
  glued: boolean;
  quantity?: Quantity;
  /** Null for a date that cannot be read for certain. */
  when?: When | null;
}

export function is(token: Token | undefined, ...roles: Role[]): boolean {
  return token !== undefined && roles.some((role) => token.roles.includes(role));
}

export function has(tokens: readonly Token[], ...roles: Role[]): boolean {
  return tokens.some((token) => is(token, ...roles));
}

/** Names something that money is spent on or comes from. */
export function isSubject(token: Token | undefined): boolean {
  return Boolean(token?.topic ?? token?.category);
}

/** Has no part in the grammar, so it can only describe a row. */
export function isUnknown(token: Token | undefined): boolean {
  if (!token || isSubject(token) || token.accounts || token.quantity || token.when !== undefined) return false;
  // An ending gives no part to a word that has none: "meetings" describes rows as "meeting" does.
  const roles = is(token, ...NO_PART) ? token.roles.filter((role) => role !== 'plural') : token.roles;
  return roles.every((role) => NO_PART.includes(role)) && Object.keys(token.values).length === 0;
}

/** Is in no lexicon, so it could mean anything. */
export function isStrange(token: Token | undefined): boolean {
  return isUnknown(token) && !is(token, 'detail', 'model', 'work');
}

export function wordToken(text: string, glued: boolean, senses: Partial<Senses>): Token {
  return { roles: [], values: {}, ...senses, text, stem: text, glued };
}

export function textOf(tokens: readonly Pick<Token, 'text' | 'glued'>[]): string {
  return tokens
    .map(({ text, glued }) => (glued ? text : ` ${text}`))
    .join('')
    .trim();
}

/** One token in place of several. */
export function joined(tokens: readonly Token[], meaning: Partial<Token>): Token {
  const text = textOf(tokens);
  return { text, stem: text, glued: tokens[0]?.glued ?? false, roles: [], values: {}, ...meaning };
}

/** What a reader made of the tokens from some position on, and the position after them. */
export type Match<Value> = { value: Value; end: number } | undefined;

/** Replaces each run of tokens that `read` matches. */
export function chunk(tokens: readonly Token[], read: (at: number) => Match<Partial<Token>>): Token[] {
  const chunks: Token[] = [];
  for (let at = 0; at < tokens.length; ) {
    const match = read(at);
    const end = match?.end ?? at + 1;
    const run = tokens.slice(at, end);
    chunks.push(...(match ? [joined(run, match.value)] : run));
    at = end;
  }
  return chunks;
}
