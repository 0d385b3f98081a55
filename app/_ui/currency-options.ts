import type { Voice } from '@/lib/i18n/locales';
import { CURRENCIES } from '@/lib/money/currencies';
import { currencyName } from '@/lib/money/format-money';
import type { Option } from './field';

/** Every currency by its name in the reader's language. */
export function currencyOptions(voice: Voice): Option[] {
  const { compare } = new Intl.Collator(voice.locale);
  const options = CURRENCIES.map((code) => ({ value: code, label: `${currencyName(code, voice)} (${code})` }));
  return options.sort((one, other) => compare(one.label, other.label));
}
