import type { Translator } from '@/lib/i18n/translator';
import { Refusal } from '@/lib/input/refusal';
import type { Profile } from '@/lib/ledger/profile';

export function checkAdmin(user: Profile, t: Translator): void {
  if (user.role !== 'admin') throw new Refusal('FORBIDDEN', t('auth.http.adminOnly'));
}
