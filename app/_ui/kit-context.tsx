'use client';

import { createContext, type ReactNode, useContext } from 'react';
import type { DateProblem } from '@/lib/calendar/calendars';
import type { DateVoice } from '@/lib/calendar/format-date';
import type { IsoDate } from '@/lib/calendar/iso-date';
import type { Messages } from '@/lib/i18n/translator';

/** What the kit needs in the browser. Its words come ready-made, so that the shell loads no message parser. */
export interface Kit {
  voice: DateVoice;
  today: IsoDate;
  weekStart: number;
  labels: Messages['shell']['kit'];
  /** Each holds `{text}` where the typed date goes. */
  dateProblems: Record<DateProblem, string>;
}

const KitContext = createContext<Kit | undefined>(undefined);

export function KitProvider({ kit, children }: { kit: Kit; children: ReactNode }): ReactNode {
  return <KitContext value={kit}>{children}</KitContext>;
}

export function useKit(): Kit {
  const kit = useContext(KitContext);
  if (!kit) throw new Error('The root layout provides the kit');
  return kit;
}
