import type { Option } from '@/app/_ui/field';
import type { Locale } from '@/lib/i18n/locales';

const made = new Map<Locale, Option[]>();

function optionOf(zone: string, locale: Locale): Option {
  const place = zone.replaceAll('_', ' ');
  if (locale === 'en') return { value: zone, label: place };
  const parts = new Intl.DateTimeFormat(locale, { timeZone: zone, timeZoneName: 'shortGeneric' }).formatToParts();
  return { value: zone, label: `${parts.find(({ type }) => type === 'timeZoneName')?.value} (${place})` };
}

/** Every zone by name, with the user's own even if it is an alias that `Intl` does not list. */
export function timeZoneOptions(own: string, locale: Locale): Option[] {
  const options =
    made.get(locale) ??
    [...new Set([...Intl.supportedValuesOf('timeZone'), 'UTC'])]
      .map((zone) => optionOf(zone, locale))
      .sort((one, other) => one.label.localeCompare(other.label, locale));
  made.set(locale, options);
  return options.some(({ value }) => value === own) ? options : [optionOf(own, locale), ...options];
}
