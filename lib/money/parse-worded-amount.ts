import { stripDirectionMarks, toLatinDigits } from '@/lib/text/digits';
import { fold } from '@/lib/text/fold';
import { type Currency, exponentOf, shareMinorUnit } from './currencies';
import { currenciesMarked } from './currency-marks';
import type { Minor } from './decimal';
import { type AmountProblem, parseAmount, parseNumber } from './parse-amount';

export type WordedProblem = AmountProblem | 'other_currency';
type Figures = { figures: string } | { problem: WordedProblem };

const SCALES = ['k thousand ألف آلاف هزار', 'million مليون ملايين میلیون', 'billion مليار میلیارد'];
const ZEROS = new Map(
  SCALES.flatMap((words, index) =>
    fold(words)
      .split(' ')
      .map((word) => [word, 3 * (index + 1)]),
  ),
);

/** A leading point belongs to the number unless it ends a word, as in `Rs.50`. */
const PIECES = /^([-−+]?)(\D*?)([-−+]?(?:(?<!\p{L})[.٫])?\d(?:.*\d)?)(\D*)$/u;

/** Persian writes decimals with a slash too, so one slash is surely grouping only in rials and tomans. */
function slashesGroup(figures: string, currency: Currency): boolean {
  if (!/^[-−+]?[1-9]\d{0,2}(\/\d{3})+([.٫]\d+)?$/.test(figures)) return false;
  return shareMinorUnit(currency, 'IRR') || figures.split('/').length > 2;
}

/** `1,250/500` and `KD.750` can each be read in two ways, a thousand times apart. */
function isAmbiguous(before: string, figures: string, currency: Currency): boolean {
  if (/\/\d{3}(?!\d)/.test(figures)) return !slashesGroup(figures, currency);
  return exponentOf(currency) === 3 && before.endsWith('.') && /^\d{3}$/.test(figures);
}

function scaled(digits: string, zeros: number): Figures {
  const number = parseNumber(digits);
  if (!number) return { problem: 'not_a_number' };
  const { negative, whole, fraction, loneComma } = number;
  if (loneComma || fraction.length === 3) return { problem: 'ambiguous_separator' };
  const places = fraction.padEnd(zeros, '0');
  return { figures: `${negative ? '-' : ''}${whole}${places.slice(0, zeros)}.${places.slice(zeros)}` };
}

/** The bare number in what people also write: `KD 380`, `۱۸ میلیون تومان`, or `۴۵۰/۰۰۰` with slashes for grouping. */
export function figuresOf(text: string, currency: Currency): Figures {
  if (parseNumber(text) || text.length > 100) return { figures: text };

  const written = toLatinDigits(stripDirectionMarks(text)).replace(/\s+/g, ' ').trim();
  const [, sign = '', before = '', figures = '', after = ''] = PIECES.exec(written) ?? [];
  const digits = sign + figures.replace(/\/(?=\d{3}(?!\d))/g, ',');
  const [first = '', ...rest] = after.trim().split(' ');
  const zeros = ZEROS.get(fold(first));
  const marks = [before, zeros ? rest.join(' ') : after].filter((mark) => mark.trim()).map(currenciesMarked);
  if (marks.some((marked) => marked.length === 0)) return { problem: 'not_a_number' };
  if (marks.some((marked) => !marked.includes(currency))) return { problem: 'other_currency' };
  if (isAmbiguous(before, figures, currency)) return { problem: 'ambiguous_separator' };
  return zeros ? scaled(digits, zeros) : { figures: digits };
}

export function parseWordedAmount(text: string, currency: Currency): Minor | WordedProblem {
  const read = figuresOf(text, currency);
  return 'figures' in read ? parseAmount(read.figures, currency) : read.problem;
}
