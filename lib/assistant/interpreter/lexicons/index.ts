import type { Locale } from '@/lib/i18n/locales';
import { goods as arGoods } from './ar/goods';
import { replies as arReplies } from './ar/replies';
import { themes as arThemes } from './ar/themes';
import { vocabulary as arVocabulary } from './ar/vocabulary';
import { goods as enGoods } from './en/goods';
import { replies as enReplies } from './en/replies';
import { themes as enThemes } from './en/themes';
import { vocabulary as enVocabulary } from './en/vocabulary';
import { goods as faGoods } from './fa/goods';
import { replies as faReplies } from './fa/replies';
import { themes as faThemes } from './fa/themes';
import { vocabulary as faVocabulary } from './fa/vocabulary';
import type { Lexicon } from './lexicon';

export const LEXICONS: Record<Locale, Lexicon> = {
  en: { vocabulary: enVocabulary, goods: enGoods, themes: enThemes, replies: enReplies },
  ar: { vocabulary: arVocabulary, goods: arGoods, themes: arThemes, replies: arReplies },
  fa: { vocabulary: faVocabulary, goods: faGoods, themes: faThemes, replies: faReplies },
};
