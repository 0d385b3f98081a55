import type { Locale } from '@/lib/i18n/locales';
import { undoChange } from '@/lib/ledger/changes/undo-change';
import type { Profile } from '@/lib/ledger/profile';
import { commit, readLedger } from '@/lib/ledger/session';
import { chat, type Exchange } from './chat';
import type { Phrase } from './expectation';
import { fixedLedger, type Subject } from './fixed-ledger';
import { answers } from './judge-reads';
import { type Difference, differenceOf, judgeWrites, snapshot, type Verdict } from './judge-writes';

export interface Outcome {
  phrase: Phrase;
  verdict: Verdict;
  exchange: Exchange;
  difference: Difference;
}

/** Runs each phrase on the fixed ledger, and undoes what it wrote before the next. */
export function examiner(): (phrase: Phrase, send?: (profile: Profile) => Promise<Exchange>) => Promise<Outcome> {
  const subjects = new Map<Locale, Subject>();
  return async (phrase, send = (profile) => chat(profile, phrase.say)) => {
    const subject = subjects.get(phrase.lang) ?? (await fixedLedger(phrase.lang));
    subjects.set(phrase.lang, subject);
    const { profile } = subject;
    const before = await readLedger(profile.id, snapshot);
    const exchange = await send(profile);
    const outcome = await readLedger(profile.id, async (ledger): Promise<Outcome> => {
      const difference = differenceOf(before, await snapshot(ledger));
      const written = judgeWrites(phrase, difference, subject, ledger);
      const broke = exchange.frames.some(({ type }) => type === 'error');
      const missed = written === 'pass' && (broke || !(await answers(phrase, exchange, subject, ledger)));
      return { phrase, verdict: missed ? 'miss' : written, exchange, difference };
    });
    for (const { change_id } of outcome.difference.changes) await commit(profile.id, 'page', undoChange, { change_id });
    return outcome;
  };
}
