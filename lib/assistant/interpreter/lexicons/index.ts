import type { Locale } from '@/lib/i18n/locales';
import { goods as arGoods } from './ar/goods';
import { replies as arReplies } from './ar/replies';
import { vocabulary as arVocabulary } from './ar/vocabulary';
import { goods as enGoods } from './en/goods';
import { replies as enReplies } from './en/replies';
import { vocabulary as enVocabulary } from './en/vocabulary';
import { goods as faGoods } from './fa/goods';
import { replies as faReplies } from './fa/replies';
import { vocabulary as faVocabulary } from './fa/vocabulary';
import type { Lexicon } from './lexicon';

export const LEXICONS: Record<Locale, Lexicon> = {
  en: { vocabulary: enVocabulary, goods: enGoods, replies: enReplies },
  ar: { vocabulary: arVocabulary, goods: arGoods, replies: arReplies },
  fa: { vocabulary: faVocabulary, goods: faGoods, replies: faReplies },
};
