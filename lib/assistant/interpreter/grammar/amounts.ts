import { defaultAccount } from '@/lib/ledger/accounts/pick-account';
import { type Currency, exponentOf, shareMinorUnit } from '@/lib/money/currencies';
import type { Decimal } from '@/lib/money/decimal';
import { currencyName } from '@/lib/money/format-money';
import { fromFixed, toFixed } from '../reading/numbers';
import { has, type Quantity, type Token } from '../reading/token';
import type { Scene } from '../scene';
import { money } from '../wording/markdown';
import { holds, openAccounts } from './accounts';
import { type Meaning, type Reply, reply } from './meaning';
import { gist, isNegative } from './words';

/** Which of a currency word's meanings is said: the one at hand if it can be, then one that an account has. */
export function currencyOf(said: readonly string[] | undefined, atHand: Currency, scene: Scene): Currency | undefined {
  if (!said?.length) return undefined;
  const held = said.find((currency) => openAccounts(scene).some((account) => holds(account, [currency])));
  return said.includes(atHand) ? atHand : (held ?? said[0]);
}

export function exactly({ value }: Quantity): bigint {
  return toFixed(value.replace(',', ''));
}

export function decimalOf(quantity: Quantity, currency: Currency): Decimal {
  if (!quantity.coins) return quantity.value;
  return fromFixed(exactly(quantity) + toFixed(quantity.coins) / 10n ** BigInt(exponentOf(currency)));
}

/** The amount in an answer that holds nothing else. */
function amountAnswer(tokens: readonly Token[]): Quantity | undefined {
  const [only, ...rest] = gist(tokens);
  const isOdd = has(tokens, 'label', 'id', 'at') || tokens.some((_, at) => isNegative(tokens, at));
  return rest.length === 0 && !isOdd ? only?.quantity : undefined;
}

export function askAmount(text: string, then: (amount: Quantity) => Meaning): Reply {
  return reply(text, (tokens) => {
    const amount = amountAnswer(tokens);
    return amount && then(amount);
  });
}

/** The question that an amount raises, if any: its currency has no account, or its thousands may be unsaid. */
export function queryAmount(
  amount: Quantity,
  scene: Scene,
  then: (amount: Quantity) => Meaning,
  account = defaultAccount(scene),
): Reply | undefined {
  const { say, voice, profile } = scene;
  const currency = currencyOf(amount.currencies, profile.currency, scene) ?? account.currency;
  if (!openAccounts(scene).some((account) => holds(account, [currency]))) {
    const names = { currency: currencyName(currency, voice), own: currencyName(profile.currency, voice) };
    return askAmount(say('noCurrency', names), then);
  }
  // In a currency of three decimals, the comma of 1,450 may be a decimal mark. In others, the point of 3.100 may not be.
  const hasThree = exponentOf(currency) === 3;
  const commaInDoubt = hasThree && amount.value.includes(',');
  const pointInDoubt = !hasThree && /^[1-9]\d{0,2}\.\d\d0$/.test(amount.value);
  // Hardly anything costs so few rials or tomans, so a bare "80", "2.5" or "2500" may be short for more.
  const isFew = amount.bare || (!amount.currencies && exactly(amount) < toFixed('1000'));
  const isShort = isFew && shareMinorUnit(currency, 'IRT');
  if (!amount.elliptic && !isShort && !commaInDoubt && !pointInDoubt) return undefined;
  const least = commaInDoubt ? exactly(amount) / 1000n : exactly(amount);
  const [small, large] = [fromFixed(least), fromFixed(least * 1000n)];
  const text = say('askThousands', { small: money(small, currency, scene), large: money(large, currency, scene) });
  return reply(text, (tokens) => {
    const said = amountAnswer(tokens);
    const place = gist(tokens).length === 1 ? gist(tokens)[0]?.values.ordinal : undefined;
    // A bare "thousand" picks the larger.
    const value = place === '1' ? small : place === '2' || said?.value === '1000' ? large : said?.value;
    return value && then({ ...amount, value, bare: false, elliptic: false });
  });
}
