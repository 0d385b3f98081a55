import type { Selectable } from 'kysely';
import type { UsersTable } from '@/db/tables/ledger';
import type { Locale } from '@/lib/i18n/locales';

export const PROFILE_COLUMNS = [
  'id',
  'name',
  'email',
  'role',
  'locale',
  'time_zone',
  'currency',
  'calendar',
  'digits',
  'week_start',
  'month_start_day',
  'write_mode',
] as const;

export type Profile = Pick<Selectable<UsersTable>, (typeof PROFILE_COLUMNS)[number]>;

export const LANGUAGE_DEFAULTS: Record<Locale, Pick<Profile, 'calendar' | 'digits' | 'week_start'>> = {
  en: { calendar: 'gregorian', digits: 'latin', week_start: 1 },
  ar: { calendar: 'gregorian', digits: 'latin', week_start: 0 },
  fa: { calendar: 'jalali', digits: 'eastern', week_start: 6 },
};
