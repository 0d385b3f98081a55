import { cookies } from 'next/headers';

export const THEMES = ['system', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

/** The theme belongs to the device, so it lives in a cookie and not in the profile. */
export const THEME_COOKIE = 'theme';

/** `--color-page`, for the browser's own bars, which cannot read CSS. */
export const PAGE_COLORS = { light: '#f7f4ee', dark: '#161412' } as const;

export async function currentTheme(): Promise<Theme> {
  const chosen = (await cookies()).get(THEME_COOKIE)?.value;
  return THEMES.find((theme) => theme === chosen) ?? 'system';
}
