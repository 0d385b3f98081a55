/** A Gregorian day, `YYYY-MM-DD`. It has no time and no zone, and sorts as text. */
export type IsoDate = `${number}-${number}-${number}`;

/** Both ends are included. */
export interface DateRange {
  from: IsoDate;
  to: IsoDate;
}

export const FIRST_DATE: IsoDate = '1900-01-01';
export const LAST_DATE: IsoDate = '2200-12-31';

const DAY_MS = 86_400_000;

export function addDays(date: IsoDate, days: number): IsoDate {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10) as IsoDate;
}

export function daysBetween(from: IsoDate, to: IsoDate): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

/** 0 is Sunday. */
export function weekdayOf(date: IsoDate): number {
  return new Date(date).getUTCDay();
}

/** The days that two ranges share. If they share none, it ends before it starts. */
export function overlap(one: DateRange, other: DateRange): DateRange {
  const [, from] = [one.from, other.from].sort() as [IsoDate, IsoDate];
  const [to] = [one.to, other.to].sort() as [IsoDate, IsoDate];
  return { from, to };
}

export function lengthInDays({ from, to }: DateRange): number {
  return Math.max(0, daysBetween(from, to) + 1);
}
