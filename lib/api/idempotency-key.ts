import type { Translator } from '@/lib/i18n/translator';
import { invalid } from '@/lib/input/refusal';

export const KEY_LENGTH = 150;

/** The change log's request id for a key. Chats choose their own request ids, so keys get a space of their own. */
export function requestIdOf(key: string, t: Translator): string {
  if (key.length <= KEY_LENGTH) return `key:${key}`;
  throw invalid('Idempotency-Key', t('input.tooBig', { kind: 'string', limit: KEY_LENGTH }));
}
