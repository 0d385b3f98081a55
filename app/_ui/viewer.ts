import type { Metadata } from 'next';
import { headers } from 'next/headers';
import { unstable_rethrow } from 'next/navigation';
import { cache } from 'react';
import { currentUser } from '@/lib/auth/current-user';
import type { DateVoice } from '@/lib/calendar/format-date';
import type { IsoDate } from '@/lib/calendar/iso-date';
import { todayIn } from '@/lib/calendar/today';
import { visitorVoice } from '@/lib/http/visitor-voice';
import { type Translator, translator } from '@/lib/i18n/translator';

export interface Viewer {
  voice: DateVoice;
  t: Translator;
  timeZone: string;
  today: IsoDate;
  weekStart: number;
}

/** How the person looking at this page reads, signed in or not. It grants nothing: pages call `requireUser`. */
export const viewer = cache(async (): Promise<Viewer> => {
  // With the database down, the error page still needs a language. The page's own user check reports the fault.
  const user = await currentUser().catch(unstable_rethrow);
  const { locale, digits } = user ?? visitorVoice(await headers());
  const voice: DateVoice = { locale, digits, calendar: user?.calendar ?? 'gregorian' };
  const timeZone = user?.time_zone ?? 'UTC';
  return { voice, t: translator(voice), timeZone, today: todayIn(timeZone), weekStart: user?.week_start ?? 1 };
});

/** `export const generateMetadata = titled((t) => t('shell.nav.home'))` */
export function titled(title: (t: Translator) => string): () => Promise<Metadata> {
  return async () => ({ title: title((await viewer()).t) });
}
