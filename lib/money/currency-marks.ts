import { foldTight } from '@/lib/text/fold';
import { CURRENCIES, type Currency } from './currencies';

const RIALS = 'SAR IRR QAR OMR YER';
const DINARS = 'KWD BHD JOD IQD LYD TND DZD RSD';
const DOLLARS = 'USD CAD AUD NZD SGD HKD TWD';

/** What `Intl` does not know. A mark that several currencies share lists them all. */
const WORDS: Record<string, string> = {
  'ريال|rial|rials|riyal|riyals|rls|﷼': RIALS,
  'تومان|تومن|toman|tomans': 'IRT',
  'ريال سعودي|saudi riyal|sr|\u20c1': 'SAR',
  'ريال ايران|iranian rial': 'IRR',
  'دينار|dinar': DINARS,
  'درهم|dirham|dh|dhs': 'AED MAD',
  'جنيه|le': 'EGP SDG',
  'دولار|دلار|dollar|dollars': DOLLARS,
  'يورو|euro|euros': 'EUR',
  'دينار كويتي|kd': 'KWD',
  'درهم اماراتي': 'AED',
  'دولار امريكي|us$|us dollar': 'USD',
  'fr|sfr': 'CHF',
  'rs|₨': 'INR PKR LKR NPR MUR',
  円: 'JPY',
  '元|rmb|人民币': 'CNY',
  'руб|р': 'RUB BYN',
  bd: 'BHD',
  jd: 'JOD',
  qr: 'QAR',
  ro: 'OMR',
  dt: 'TND',
  tl: 'TRY',
  s$: 'SGD',
  lei: 'RON MDL',
};

let marks: Map<string, Currency[]> | undefined;

function key(mark: string): string {
  return foldTight(mark).replaceAll('.', '');
}

function* allMarks(): Generator<[string, Currency]> {
  for (const [words, codes] of Object.entries(WORDS)) {
    for (const word of words.split('|')) for (const code of codes.split(' ')) yield [word, code];
  }
  const languages = ['en', 'ar', 'fa'].map((language) => new Intl.DisplayNames(language, { type: 'currency' }));
  for (const currency of CURRENCIES) {
    yield [currency, currency];
    for (const names of languages) yield [names.of(currency) ?? currency, currency];
    for (const [locale, currencyDisplay] of [
      ['en', 'symbol'],
      ['en', 'narrowSymbol'],
      ['ar', 'symbol'],
      ['fa', 'symbol'],
    ] as const) {
      const parts = new Intl.NumberFormat(locale, { style: 'currency', currency, currencyDisplay }).formatToParts(0);
      yield [parts.find(({ type }) => type === 'currency')?.value ?? currency, currency];
    }
  }
}

/** The currencies that a code, symbol or word can stand for: none if it is not a currency's mark. */
export function currenciesMarked(mark: string): Currency[] {
  if (!marks) {
    marks = new Map();
    for (const [text, code] of allMarks()) marks.set(key(text), [...new Set(marks.get(key(text))).add(code)]);
  }
  // A lone Latin letter is the symbol of a few currencies, but far more often a code for something else.
  const wanted = key(mark);
  return /^[a-z]$/.test(wanted) && mark !== 'R' ? [] : (marks.get(wanted) ?? []);
}
