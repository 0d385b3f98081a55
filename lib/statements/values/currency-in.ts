import { currenciesMarked } from '@/lib/money/currency-marks';

/** The currency that a header or title names, as in `Amount (EUR)`, `Debit SAR` or `مبلغ به ریال`. */
export function currencyIn(text: string): string | undefined {
  const short = text.slice(0, 200);
  const bracketed = [...short.matchAll(/[([]([^()[\]]+)[)\]]/g)].map((match) => match[1] ?? '');
  const words =
    short.match(
      /(?<!\p{L})[A-Z]{3}(?!\p{L})|\p{Sc}|(?<=^|\P{L}|ال)(?:ر[یي]ال|تومان|درهم|دينار|جنيه|دولار)(?!\p{L})/gu,
    ) ?? [];
  // These codes are also words that a header in capitals may hold.
  const candidates = [...bracketed, ...words.filter((word) => !/^(ALL|TOP|TRY|CUP|PEN|SOS)$/.test(word))];
  return candidates.find((mark) => currenciesMarked(mark).length > 0);
}
