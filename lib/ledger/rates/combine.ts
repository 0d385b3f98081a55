import { formatList } from '@/lib/i18n/formatters';
import { type Currency, exponentOf, shareMinorUnit } from '@/lib/money/currencies';
import { type Decimal, divideRounded, type Minor, toDecimal } from '@/lib/money/decimal';
import { currencyName, formatMoney } from '@/lib/money/format-money';
import type { Ledger } from '../ledger';
import { currentRates, type RateView } from './list-rates';

/** Money in several currencies as one figure in the user's, by their own rates. */
export interface Combined {
  currency: Currency;
  /** Null while any rate is missing. */
  amount: Decimal | null;
  rates: RateView[];
  missing_rates: Currency[];
}

/** Converts by a rate between the two currencies, whichever way round it was entered. Rounds once. */
function convert(amount: Minor, from: Currency, { currency, to_currency, rate }: RateView): Minor {
  const [whole, fraction = ''] = rate.split('.');
  const toUnits = BigInt(`${whole}${fraction}`) * 10n ** BigInt(exponentOf(to_currency));
  const units = 10n ** BigInt(fraction.length + exponentOf(currency));
  return shareMinorUnit(from, currency)
    ? divideRounded(amount * toUnits, units)
    : divideRounded(amount * units, toUnits);
}

function joins({ currency, to_currency }: RateView, one: Currency, other: Currency): boolean {
  const from = (first: Currency, second: Currency): boolean =>
    shareMinorUnit(currency, first) && shareMinorUnit(to_currency, second);
  return from(one, other) || from(other, one);
}

export async function combine(
  ledger: Ledger,
  totals: { currency: Currency; amount: Minor }[],
): Promise<Combined | null> {
  const own = ledger.profile.currency;
  const held = totals.filter(({ amount }) => amount !== 0n);
  if (held.every(({ currency }) => currency === own)) return null;
  const known = await currentRates(ledger);
  const rates = new Set<RateView>();
  const missing_rates: Currency[] = [];
  let sum = 0n;
  for (const { currency, amount } of held) {
    const rate = known.find((candidate) => joins(candidate, currency, own));
    if (shareMinorUnit(currency, own)) sum += amount;
    else if (!rate) missing_rates.push(currency);
    else {
      sum += convert(amount, currency, rate);
      rates.add(rate);
    }
  }
  return {
    currency: own,
    amount: missing_rates.length > 0 ? null : toDecimal(sum, own),
    rates: [...rates],
    missing_rates,
  };
}

export function wordCombined({ t, profile }: Ledger, { currency, amount, missing_rates }: Combined): string {
  const missing = missing_rates.map((code) => currencyName(code, profile));
  return amount === null
    ? t('ledger.rate.missing', { currencies: formatList(missing, profile), own: currencyName(currency, profile) })
    : t('ledger.rate.combined', { amount: formatMoney(amount, currency, profile) });
}
