import type { ReactNode } from 'react';
import { LANGUAGES, type Voice } from '@/lib/i18n/locales';
import type { RateView } from '@/lib/ledger/rates/list-rates';
import { formatMoney } from '@/lib/money/format-money';

/** Each side is isolated, so that a Latin symbol cannot swap them in a right-to-left line. */
export function RateText({ rate, voice }: { rate: RateView; voice: Voice }): ReactNode {
  const { direction } = LANGUAGES[voice.locale];
  return (
    <>
      <bdi dir={direction}>{formatMoney('1', rate.currency, voice)}</bdi> ={' '}
      <bdi dir={direction}>{formatMoney(rate.rate, rate.to_currency, voice)}</bdi>
    </>
  );
}
