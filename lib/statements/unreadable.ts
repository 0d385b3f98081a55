import type { IsoDate } from '@/lib/calendar/iso-date';
import { MEGABYTE } from '@/lib/http/body';
import type { Messages, Translator } from '@/lib/i18n/translator';
import { excerpt, Refusal } from '@/lib/input/refusal';
import { toStorable } from '@/lib/text/storable';
import type { DateOrder } from './choices';
import { MAX_FILE_BYTES, MAX_ROWS, MAX_UNPACKED_BYTES } from './limits';

export type Problem = keyof Messages['statements']['problem'];

/** The option that settles a problem, where one does. */
const QUESTIONS = {
  dateOrder: 'date_order',
  wrongDateOrder: 'date_order',
  decimalMark: 'decimal_mark',
  rialOrToman: 'currency',
  signs: 'positive',
  firstSign: 'positive',
  parts: 'part',
  balance: 'ignore_balance',
} as const satisfies Partial<Record<Problem, string>>;
export type Question = (typeof QUESTIONS)[keyof typeof QUESTIONS];

/** The day that an ambiguous date is, in each order that the file allows. */
export type DateReadings = Partial<Record<DateOrder, IsoDate>>;

const LIMITS: Partial<Record<Problem, number>> = {
  tooLarge: MAX_FILE_BYTES / MEGABYTE,
  unpacksTooLarge: MAX_UNPACKED_BYTES / MEGABYTE,
  tooManyRows: MAX_ROWS,
  tooManyCells: MAX_ROWS,
};

/** Why a file cannot be read. Readers know no language: the service words it with `toRefusal`. */
export class Unreadable extends Error {
  dates?: DateReadings;

  constructor(
    readonly problem: Problem,
    readonly values: Record<string, string | number> = {},
  ) {
    super(problem);
  }

  get question(): Question | undefined {
    const questions: Partial<Record<Problem, Question>> = QUESTIONS;
    return questions[this.problem];
  }

  toRefusal(t: Translator): Refusal {
    const { problem, question } = this;
    const limit = LIMITS[problem];
    const message = t(`statements.problem.${problem}`, { ...this.values, limit: limit ?? 0 });
    const hint = question && t(`statements.parameter.${question}`);
    return new Refusal(limit ? 'TOO_LARGE' : 'UNREADABLE_FILE', message, { field: question, hint });
  }
}

/** A problem with one value of one row. */
export function faultAt(problem: Problem, line: number, value: string | number, currency = ''): Unreadable {
  return new Unreadable(problem, { line, text: excerpt(toStorable(String(value).trim())), currency });
}
