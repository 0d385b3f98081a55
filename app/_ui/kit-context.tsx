'use client';

import { createContext, type ReactNode, useContext, useMemo, useSyncExternalStore } from 'react';
import type { DateVoice } from '@/lib/calendar/format-date';
import type { IsoDate } from '@/lib/calendar/iso-date';
import type { Messages } from '@/lib/i18n/translator';

/** What the kit needs in the browser. Its words come ready-made, so that the shell loads no message parser. */
export interface Kit {
  voice: DateVoice;
  timeZone: string;
  today: IsoDate;
  weekStart: number;
  labels: Messages['shell']['kit'];
  /** Each holds `{text}` where the typed date goes. */
  dateProblems: Messages['input']['date'];
}

const KitContext = createContext<Kit | undefined>(undefined);

function watchClock(onTick: () => void): () => void {
  const timer = setInterval(onTick, 60_000);
  document.addEventListener('visibilitychange', onTick);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', onTick);
  };
}

/** An app on a home screen stays open for days, so "today" moves on from the day that the server sent. */
export function KitProvider({ kit, children }: { kit: Kit; children: ReactNode }): ReactNode {
  // Swedish dates are written YYYY-MM-DD.
  const readToday = (): IsoDate => new Date().toLocaleDateString('sv', { timeZone: kit.timeZone }) as IsoDate;
  const today = useSyncExternalStore(watchClock, readToday, () => kit.today);
  const current = useMemo(() => ({ ...kit, today }), [kit, today]);
  return <KitContext value={current}>{children}</KitContext>;
}

export function useKit(): Kit {
  const kit = useContext(KitContext);
  if (!kit) throw new Error('The root layout provides the kit');
  return kit;
}
