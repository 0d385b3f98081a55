import { type Decimal, toDecimal } from '@/lib/money/decimal';
import { parseWordedAmount } from '@/lib/money/parse-worded-amount';

/** What is left of a typed total after its typed parts. Undefined while any of them cannot be read. */
export function remainder(total: string, parts: string[], currency: string): Decimal | undefined {
  const [whole, ...shares] = [total, ...parts.filter((part) => part.trim())].map((text) =>
    parseWordedAmount(text, currency),
  );
  if (typeof whole !== 'bigint' || !shares.every((share) => typeof share === 'bigint')) return undefined;
  return toDecimal(
    shares.reduce((left, share) => left - share, whole),
    currency,
  );
}
