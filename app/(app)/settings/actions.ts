'use server';

import { act } from '@/app/_ui/act';
import type { ActionResult } from '@/app/_ui/action-result';
import { THEME_COOKIE } from '@/app/_ui/theme';
import { keepLocale, setCookie } from '@/lib/auth/browser-session';
import { translator } from '@/lib/i18n/translator';
import { fromEntries } from '@/lib/input/parse-input';
import { updateSettings } from '@/lib/ledger/settings';

/** The longest that browsers keep a cookie. */
const COOKIE_SECONDS = 400 * 86_400;

export async function saveSettingsAction(form: FormData): Promise<ActionResult> {
  return act(async (user) => {
    const { theme, digits, ...fields } = fromEntries(form);
    // Digits that were left alone follow a change of language.
    const profile = await updateSettings(user.id, digits === user.digits ? fields : { ...fields, digits });
    if (theme) await setCookie(THEME_COOKIE, String(theme), COOKIE_SECONDS);
    await keepLocale(profile.locale);
    return { summary: translator(profile)('shell.settings.saved') };
  });
}
