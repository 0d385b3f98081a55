import type { CalendarName } from '@/lib/calendar/calendar-names';
import { fromCalendarDay } from '@/lib/calendar/calendars';
import { daysBetween, type IsoDate } from '@/lib/calendar/iso-date';
import { type Currency, shareMinorUnit } from '@/lib/money/currencies';
import { CHOICES, type DateOrder } from '../choices';
import type { Cell, Listing } from '../statement';
import { faultAt } from '../unreadable';
import { type WrittenDate, writtenDate } from './written-date';

export interface DateContext {
  today: IsoDate;
  currency: Currency;
}

type Reading = Map<Cell, IsoDate | undefined>;

/** Jalali 1404 and Hijri 1447 are both about now, and neither calendar's statements come from decades ahead. */
function fullYear(written: string, named: CalendarName | undefined, today: IsoDate): [number, CalendarName] {
  const year = Number(written);
  const nextYear = Number(today.slice(0, 4)) + 1;
  if (written.length === 4)
    return [year, named ?? (year > 1700 ? 'gregorian' : year > nextYear - 611 ? 'hijri' : 'jalali')];
  if (named === 'hijri') return [1400 + year, named];
  if (named === 'jalali') return [year + (1400 + year > nextYear - 621 ? 1300 : 1400), named];
  return [year + (year < 70 ? 2000 : 1900), 'gregorian'];
}

function dateIn(order: DateOrder, written: WrittenDate | null, { today, currency }: DateContext): IsoDate | undefined {
  if (!written) return undefined;
  const [first, second, third] = written.numbers;
  const asWritten = !written.open || order === 'ymd';
  // Only Gregorian dates are ever written with the month first.
  const dayFirst = order === 'dmy' || (third.length === 4 && Number(third) < 1700);
  const [year, month, day] = asWritten ? written.numbers : dayFirst ? [third, second, first] : [third, first, second];
  if (day.length > 2 || (year.length < 2 && asWritten)) return undefined;
  // Iranian banks shorten 1404/06/29 to 04/06/29.
  const shortJalali = written.open && order === 'ymd' && shareMinorUnit(currency, 'IRR') && !/^[1-6]/.test(year);
  const [number, calendar] = fullYear(year, shortJalali ? 'jalali' : written.calendar, today);
  const found = fromCalendarDay({ year: number, month: Number(month), day: Number(day) }, calendar);
  return 'date' in found ? found.date : undefined;
}

function extent(reading: Reading): { days: number; last: IsoDate } {
  const dates = ([...reading.values()] as IsoDate[]).sort();
  const last = dates.at(-1) as IsoDate;
  return { days: daysBetween(dates[0] ?? last, last), last };
}

function narrow<Item>(items: Item[], keep: (item: Item) => boolean): Item[] {
  const kept = items.filter(keep);
  return kept.length > 0 ? kept : items;
}

/** A short year is taken to come last, unless that puts the file in the future or spreads it over more time. */
function weighShortYears(orders: DateOrder[], readings: Record<DateOrder, Reading>, context: DateContext): DateOrder[] {
  if (!orders.includes('ymd')) return orders;
  const past = narrow(orders, (order) => daysBetween(context.today, extent(readings[order]).last) < 366);
  const yearFirstDays = extent(readings.ymd).days;
  const closer = (order: DateOrder): boolean => order === 'ymd' || extent(readings[order]).days > yearFirstDays;
  const competes = past.every(closer) || (shareMinorUnit(context.currency, 'IRR') && yearFirstDays < 366);
  return competes ? past : narrow(past, (order) => order !== 'ymd');
}

/**
 * Decides the order of day and month once for the whole file, and gives each written date's day. `chosen` is the
 * user's word for this file. `remembered` only settles what the file leaves open.
 */
export function readDates(
  { entries, otherDates = [] }: Listing,
  context: DateContext,
  { chosen, remembered }: { chosen?: DateOrder; remembered?: DateOrder },
): (cell: Cell) => IsoDate {
  const written = new Map([...new Set(entries.map(({ date }) => date))].map((cell) => [cell, writtenDate(cell)]));
  const read = (order: DateOrder): Reading =>
    new Map([...written].map(([cell, date]) => [cell, dateIn(order, date, context)]));
  const readings = { dmy: read('dmy'), mdy: read('mdy'), ymd: read('ymd') };

  let orders: DateOrder[] = [...CHOICES.date_order];
  for (const { date, line } of entries) {
    const fitting = CHOICES.date_order.filter((order) => readings[order].get(date));
    if (fitting.length === 0) throw faultAt('notADate', line, date);
    if (chosen && !fitting.includes(chosen)) throw faultAt('wrongDateOrder', line, date);
    orders = orders.filter((order) => fitting.includes(order));
    if (orders.length === 0) throw faultAt('mixedDateOrders', line, date);
  }

  const others = [...new Set(otherDates)].map(writtenDate).filter((date) => date?.open);
  orders = narrow(orders, (order) => others.every((date) => dateIn(order, date, context)));
  if (entries.length > 0) orders = weighShortYears(orders, readings, context);
  orders = chosen ? [chosen] : narrow(orders, (order) => order === remembered);

  const reading = readings[orders[0] ?? 'ymd'];
  const open = entries.find(({ date }) => orders.some((order) => readings[order].get(date) !== reading.get(date)));
  if (open) {
    const dates = Object.fromEntries(orders.map((order) => [order, readings[order].get(open.date)]));
    throw Object.assign(faultAt('dateOrder', open.line, open.date), { dates });
  }
  return (cell) => reading.get(cell) as IsoDate;
}
