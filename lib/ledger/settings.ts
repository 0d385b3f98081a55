import { z } from 'zod';
import { isTimeZone } from '@/lib/calendar/today';
import { DIGIT_STYLES, LOCALES } from '@/lib/i18n/locales';
import { parseInput } from '@/lib/input/parse-input';
import { invalid } from '@/lib/input/refusal';
import { saveAccount } from './accounts/save-account';
import { accountInUse } from './accounts/usage';
import { recordChange } from './changes/record-change';
import { fields, readCurrency } from './fields';
import type { Ledger } from './ledger';
import { LANGUAGE_DEFAULTS, PROFILE_COLUMNS, type Profile } from './profile';
import { lockLedger } from './session';

export const settingsSchema = z
  .strictObject({
    name: z.string().trim().min(1).max(100),
    locale: z.enum(LOCALES),
    time_zone: z.string().trim().max(100),
    currency: fields.currency,
    calendar: fields.calendar,
    digits: z.enum(DIGIT_STYLES),
    week_start: z.int().min(0).max(6).describe('0 is Sunday'),
    month_start_day: z.int().min(1).max(31).describe('Payday'),
    write_mode: z.enum(['direct', 'ask']),
  })
  .partial();

/** Someone who picked the wrong currency at sign-up should not have to learn about accounts to mend it. */
async function moveUnusedStarterAccount(ledger: Ledger, currency: string): Promise<void> {
  const starter = ledger.accounts.find((account) => account.starter === 'account');
  if (starter?.opening_balance !== 0n || ledger.accounts.some((other) => other.currency === currency)) return;
  if (await accountInUse(ledger, starter)) return;
  await recordChange(ledger, { source: 'page' }, () => saveAccount.run(ledger, { account: starter.id, currency }));
}

/** Changes the fields sent. A new language brings its own digits unless they are sent too. */
export function updateSettings(userId: string, raw: unknown): Promise<Profile> {
  return lockLedger(userId, async (ledger) => {
    const { db, t, profile } = ledger;
    const changes = parseInput(settingsSchema, raw, t);
    if (changes.time_zone !== undefined && !isTimeZone(changes.time_zone)) {
      throw invalid('time_zone', t('ledger.unknownTimeZone'));
    }
    if (changes.currency !== undefined) changes.currency = readCurrency(ledger, 'currency', changes.currency);
    if (changes.currency && changes.currency !== profile.currency) {
      await moveUnusedStarterAccount(ledger, changes.currency);
    }
    if (changes.locale && changes.locale !== profile.locale)
      changes.digits ??= LANGUAGE_DEFAULTS[changes.locale].digits;
    if (Object.keys(changes).length === 0) return profile;
    return db
      .updateTable('users')
      .set(changes)
      .where('id', '=', userId)
      .returning(PROFILE_COLUMNS)
      .executeTakeFirstOrThrow();
  });
}
