import type { Voice } from '@/lib/i18n/locales';
import type { MovementView } from '@/lib/ledger/transactions/view';
import { formatMoney } from '@/lib/money/format-money';

/** What a transfer brought to the other account, when that is in another currency. */
export function arrivedText({ currency, to_amount, to_currency }: MovementView, voice: Voice): string | undefined {
  return to_amount && to_currency && to_currency !== currency ? formatMoney(to_amount, to_currency, voice) : undefined;
}
