export const LOCALES = ['en', 'ar', 'fa'] as const;
export type Locale = (typeof LOCALES)[number];

/** `eastern` is ٠١٢ in Arabic and ۰۱۲ in Persian. */
export const DIGIT_STYLES = ['latin', 'eastern'] as const;
export type DigitStyle = (typeof DIGIT_STYLES)[number];

/** How one person reads text and numbers. A profile is one. */
export interface Voice {
  locale: Locale;
  digits: DigitStyle;
}

export const LANGUAGES = {
  en: { name: 'English', direction: 'ltr', easternDigits: 'arab' },
  ar: { name: 'العربية', direction: 'rtl', easternDigits: 'arab' },
  fa: { name: 'فارسی', direction: 'rtl', easternDigits: 'arabext' },
} as const satisfies Record<Locale, object>;

/** The tag for `Intl` and use-intl. It names the digits, since the default for Arabic varies between runtimes. */
export function languageTag({ locale, digits }: Voice): string {
  return `${locale}-u-nu-${digits === 'latin' ? 'latn' : LANGUAGES[locale].easternDigits}`;
}
