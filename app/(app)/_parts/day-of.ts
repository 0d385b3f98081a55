import { formatDate } from '@/lib/calendar/format-date';
import { todayIn } from '@/lib/calendar/today';
import type { Profile } from '@/lib/ledger/profile';

/** The day on which a moment fell, in the user's zone and calendar. */
export function dayOf(moment: Date, user: Profile): string {
  return formatDate(todayIn(user.time_zone, moment), user);
}
