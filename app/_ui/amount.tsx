'use client';

import type { ReactNode } from 'react';
import type { Decimal } from '@/lib/money/decimal';
import { currencySymbol, formatDecimal } from '@/lib/money/format-money';
import styles from './amount.module.css';
import { classNames } from './class-names';
import { useKit } from './kit-context';

interface AmountProps {
  amount: Decimal;
  currency: string;
  /** `in` and `out` give an unsigned amount its sign; `signed` shows a plus as well as a minus. */
  flow?: 'in' | 'out' | 'signed';
  size?: 'large' | 'hero';
}

export function Amount({ amount, currency, flow, size }: AmountProps): ReactNode {
  const { voice } = useKit();
  const negative = amount.startsWith('-') !== (flow === 'out');
  const sign = /[1-9]/.test(amount) ? (negative ? '−' : flow ? '+' : '') : '';
  const symbol = currencySymbol(currency, voice);
  const leads = voice.locale === 'en' && /\p{Sc}/u.test(symbol);
  const digits = formatDecimal(amount.replace('-', '') as Decimal, voice);
  // The server's and the browser's Intl data may spell a symbol differently.
  return (
    <span className={classNames(styles.amount, size && styles[size], sign === '+' && styles.gain)}>
      <bdi dir="ltr" suppressHydrationWarning>
        {`${sign}${leads ? symbol : ''}${digits}`}
      </bdi>
      {!leads && ' '}
      {!leads && (
        <bdi className={styles.unit} suppressHydrationWarning>
          {symbol}
        </bdi>
      )}
    </span>
  );
}
