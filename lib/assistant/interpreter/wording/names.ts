import { MESSAGES } from '@/lib/i18n/translator';
import type { Named } from '@/lib/ledger/ledger';
import type { Scene } from '../scene';
import { plainText } from './markdown';

/** Results name things in the interface language. A starter that was never renamed is put in the message's. */
function label(name: string, among: readonly Named[], { profile, voice }: Scene): string {
  const starter = among.find((each) => each.name === name)?.starter ?? 'uncategorised';
  const untouched = MESSAGES[profile.locale].ledger.starters[starter] === name;
  return plainText(untouched ? MESSAGES[voice.locale].ledger.starters[starter] : name);
}

export function categoryLabel(name: string, scene: Scene): string {
  return label(name, scene.categories, scene);
}

export function accountLabel(name: string, scene: Scene): string {
  return label(name, scene.accounts, scene);
}
