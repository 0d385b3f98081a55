import { fromDate, toCalendarDate } from '@internationalized/date';
import type { IsoDate } from './iso-date';

export function todayIn(timeZone: string, now: Date = new Date()): IsoDate {
  return toCalendarDate(fromDate(now, timeZone)).toString() as IsoDate;
}

export function isTimeZone(name: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone: name });
    return true;
  } catch {
    return false;
  }
}
