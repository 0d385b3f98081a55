import type { CalendarName } from '@/lib/calendar/calendar-names';
import { addDays } from '@/lib/calendar/iso-date';
import type { Cell } from '../statement';
import { isWeekday, statementMonth } from './month-names';
import { plainFigures } from './plain-figures';

/** The three numbers of a date. Where `open`, they stand as written; otherwise they are year, month, day. */
export interface WrittenDate {
  numbers: [string, string, string];
  open: boolean;
  calendar?: CalendarName;
}

const TIME =
  /(?:T|(?<![\d:]))\d\d?:\d\d(?::\d\d(?:[.,:]\d+)?)?(?: ?(?:[ap]\.?m\.?|[صم]|[قب]\.ظ|Uhr)(?!\p{L}))?(?: ?(?:Z|UTC|GMT|[A-Z]{1,3}T)\b)?(?: ?[+-]\d\d:?\d\d(?![-/\d]))?/iu;
const FILLERS =
  /(?<=\d)(?:st|nd|rd|th|er)\b|(?<!\p{L})(?:de|del|of|at|AH|AD|هـ|ه|م|г|r|ساعت)(?!\p{L})|[年月日년월일]/giu;

/** Spreadsheet serial numbers from 1970 to 2079. */
const SERIALS = { first: 25_569, last: 65_745 };

function fromDigits(digits: string): WrittenDate | null {
  if (digits.length === 6) return { numbers: [digits.slice(0, 2), digits.slice(2, 4), digits.slice(4)], open: true };
  const yearFirst = /^(1[349]\d\d|20\d\d)(0[1-9]|1[0-2])([0-3]\d)(?:\d{4}|\d{6})?$/.exec(digits);
  const parts = yearFirst ?? /^([0-3]?\d)([0-3]\d)(1[349]\d\d|20\d\d)$/.exec(digits);
  return parts && { numbers: [parts[1] ?? '', parts[2] ?? '', parts[3] ?? ''], open: !yearFirst };
}

function fromSerial(serial: number): WrittenDate | null {
  if (serial < SERIALS.first || serial > SERIALS.last) return null;
  const [year = '', month = '', day = ''] = addDays('1899-12-30', Math.floor(serial)).split('-');
  return { numbers: [year, month, day], open: false };
}

function withMonthName(words: string[], [first = '', second = '']: string[]): WrittenDate | null {
  // A weekday comes first, and in Persian it may be two words.
  const skips = [0, 1, 2].filter((skip) => skip === 0 || isWeekday(words.slice(0, skip).join('')));
  const named = skips.map((skip) => statementMonth(words.slice(skip).join(' '))).find(Boolean);
  if (!named) return null;
  const [year, day] = first.length === 4 ? [first, second] : [second, first];
  return { numbers: [year, String(named.month), day], open: false, calendar: named.calendar };
}

/** Takes a date apart without deciding its order. A time and its zone are dropped, never applied. */
export function writtenDate(cell: Cell): WrittenDate | null {
  const raw = String(cell);
  if (raw.length > 80) return null;
  const text = plainFigures(raw).replace(TIME, ' ').trim();
  if (/^\d{5}([.,]\d+)?$/.test(text)) return fromSerial(Number.parseInt(text, 10));
  if (/^\d+$/.test(text)) return fromDigits(text);

  const bare = text.replace(FILLERS, ' ');
  const numbers = bare.match(/\d+/g) ?? [];
  const words = bare.match(/[\p{L}\p{M}\u200c]+/gu) ?? [];
  if (numbers.some(({ length }) => length === 3 || length > 4) || /^[-+−(]|\p{Sc}/u.test(bare)) return null;
  if (numbers.length === 2 && words.length > 0) return withMonthName(words, numbers);
  const [first, second, third] = numbers;
  if (numbers.length !== 3 || !first || !second || !third || second.length > 2) return null;
  if (words.length > 0 && !isWeekday(words.join(''))) return null;
  return { numbers: [first, second, third], open: first.length !== 4 };
}
