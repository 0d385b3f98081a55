import { createTranslator } from 'use-intl/core';
import type { DateVoice } from '@/lib/calendar/format-date';
import { type Locale, languageTag } from '@/lib/i18n/locales';
import type { InterpreterContext } from './context';
import { LEXICONS } from './lexicons';
import type { Replies } from './lexicons/en/replies';
import type { Vocabulary } from './lexicons/lexicon';

type Say = ReturnType<typeof createTranslator<Replies>>;

/** The user's ledger, and the language of one message. */
export interface Scene extends InterpreterContext {
  voice: DateVoice;
  vocabulary: Vocabulary;
  say: Say;
}

const translators = new Map<string, Say>();

export function sceneOf(context: InterpreterContext, locale: Locale): Scene {
  const { profile } = context;
  const digits = locale === profile.locale ? profile.digits : locale === 'fa' ? 'eastern' : 'latin';
  const voice: DateVoice = { locale, digits, calendar: profile.calendar };
  const { vocabulary, replies } = LEXICONS[locale];
  const tag = languageTag(voice);
  const say = translators.get(tag) ?? createTranslator({ locale: tag, messages: replies });
  translators.set(tag, say);
  return { ...context, voice, vocabulary, say };
}
