'use client';

import type { ReactNode } from 'react';
import { Amount } from '@/app/_ui/amount';
import { useKit } from '@/app/_ui/kit-context';
import { Link } from '@/app/_ui/link';
import { numberFormat } from '@/lib/i18n/formatters';
import type { Decimal } from '@/lib/money/decimal';
import { formatMoney } from '@/lib/money/format-money';
import styles from './ranked-bars.module.css';

interface RankedBar {
  name: string;
  href: string;
  amount: Decimal;
  previous?: Decimal;
}

interface RankedBarsProps {
  label: string;
  currency: string;
  bars: readonly RankedBar[];
  /** How many of the longest to draw. */
  most?: number;
  /** With it, each bar shows its share. */
  total?: Decimal;
  /** Stands before each previous amount. */
  previousLabel?: string;
}

/** A list whose every row is its own text alternative. */
export function RankedBars(props: RankedBarsProps): ReactNode {
  const { label, currency, bars, most, total, previousLabel } = props;
  const { voice } = useKit();
  const longest = Math.max(...bars.flatMap((bar) => [Number(bar.amount), Number(bar.previous ?? 0)]));
  const length = (amount: Decimal): string =>
    Number(amount) > 0 ? `max(2px, ${(100 * Number(amount)) / longest}%)` : '0';
  // Where refunds outweigh a category's spending, shares would add up to more than the whole.
  const whole = bars.some((bar) => Number(bar.amount) < 0) ? 0 : Number(total ?? 0);

  return (
    <ol aria-label={label} className={styles.bars}>
      {bars
        .toSorted((one, other) => Number(other.amount) - Number(one.amount))
        .slice(0, most)
        .map(({ name, href, amount, previous }) => (
          <li key={href + name}>
            <Link href={href} className={styles.row}>
              <span className={styles.heading}>
                <bdi className={styles.name}>{name}</bdi>
                {whole > 0 && (
                  <span className={styles.note} suppressHydrationWarning>
                    {numberFormat(voice, { style: 'percent' }).format(Number(amount) / whole)}
                  </span>
                )}
              </span>
              <span className={styles.amount}>
                <Amount amount={amount} currency={currency} />
              </span>
              <span className={styles.track}>
                <span className={styles.bar} style={{ inlineSize: length(amount) }} />
                {previous && <span className={styles.before} style={{ inlineSize: length(previous) }} />}
              </span>
              {previous && (
                <>
                  <span
                    className={styles.previous}
                    suppressHydrationWarning
                  >{`${previousLabel} ${formatMoney(previous, currency, voice)}`}</span>
                  <Change amount={amount} previous={previous} />
                </>
              )}
            </Link>
          </li>
        ))}
    </ol>
  );
}

/** How far an amount is above or below the previous one. Nothing can be said against zero or less. */
export function Change({ amount, previous }: { amount: Decimal; previous: Decimal }): ReactNode {
  const { voice } = useKit();
  const change = Number(amount) / Number(previous) - 1;
  if (Number(previous) <= 0 || Math.abs(change) < 0.005) return null;
  return (
    <span className={styles.change}>
      <bdi dir="ltr" suppressHydrationWarning>
        {`${change > 0 ? '+' : '−'}${numberFormat(voice, { style: 'percent' }).format(Math.abs(change))}`}
      </bdi>
    </span>
  );
}
