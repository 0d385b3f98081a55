import type {} from 'use-intl';
import { createTranslator } from 'use-intl/core';
import { type Locale, languageTag, type Voice } from './locales';
import { ar } from './messages/ar';
import { en } from './messages/en';
import { fa } from './messages/fa';

export type Messages = typeof en;
export type Translator = ReturnType<typeof createTranslator<Messages>>;

declare module 'use-intl' {
  interface AppConfig {
    Messages: Messages;
  }
}

/** All text in all languages. Server only: a page hands its client components just their part. */
export const MESSAGES: Record<Locale, Messages> = { en, ar, fa };

const translators = new Map<string, Translator>();

/** Kept per language, since a translator caches the messages it has compiled. */
export function translator(voice: Voice): Translator {
  const tag = languageTag(voice);
  const t = translators.get(tag) ?? createTranslator({ locale: tag, messages: MESSAGES[voice.locale] });
  translators.set(tag, t);
  return t;
}
