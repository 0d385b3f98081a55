import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import { addMonths, type CalendarMonth, dayOfMonth, daysInMonth, toCalendarDay } from '@/lib/calendar/calendars';
import { formatDate } from '@/lib/calendar/format-date';
import { addDays, FIRST_DATE, type IsoDate, LAST_DATE, weekdayOf } from '@/lib/calendar/iso-date';
import { dateFormat, numberFormat } from '@/lib/i18n/formatters';
import { LANGUAGES } from '@/lib/i18n/locales';
import { Button } from './button';
import styles from './date-picker.module.css';
import { useCloseDialog } from './dialog';
import { SelectField } from './field';
import { useKit } from './kit-context';

interface DatePickerProps {
  selected?: IsoDate;
  start: IsoDate;
  onPick: (date: IsoDate) => void;
}

function run(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => first + index);
}

/** One real month of the user's calendar. Arrow keys move by day and week, Page Up and Down by month. */
export function DatePicker({ selected, start, onPick }: DatePickerProps): ReactNode {
  const { voice, today, weekStart, labels } = useKit();
  const { calendar } = voice;
  const closeDialog = useCloseDialog();
  const [cursor, setCursor] = useState(start);
  const shown = toCalendarDay(cursor, calendar);
  const first = dayOfMonth(shown, 1, calendar);
  const blanks = (weekdayOf(first) - weekStart + 7) % 7;
  const plain = numberFormat(voice, { useGrouping: false });
  const weekday = dateFormat(voice, { weekday: 'narrow', timeZone: 'UTC' });

  const moveTo = (date: IsoDate): void => setCursor(date < FIRST_DATE || date > LAST_DATE ? cursor : date);
  const sameDayOf = (month: CalendarMonth): IsoDate => dayOfMonth(month, shown.day, calendar);

  function pick(date: IsoDate): void {
    onPick(date);
    closeDialog?.();
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const forward = LANGUAGES[voice.locale].direction === 'rtl' ? -1 : 1;
    const target = {
      ArrowRight: addDays(cursor, forward),
      ArrowLeft: addDays(cursor, -forward),
      ArrowDown: addDays(cursor, 7),
      ArrowUp: addDays(cursor, -7),
      PageDown: sameDayOf(addMonths(shown, 1)),
      PageUp: sameDayOf(addMonths(shown, -1)),
    }[event.key];
    if (!target) return;
    event.preventDefault();
    const grid = event.currentTarget.parentElement;
    flushSync(() => moveTo(target));
    grid?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  }

  return (
    <div className={styles.picker}>
      <div className={styles.months}>
        <Button variant="ghost" label={labels.previousMonth} onClick={() => moveTo(sameDayOf(addMonths(shown, -1)))}>
          <ChevronLeft className="mirror" />
        </Button>
        <SelectField
          label={labels.month}
          hideLabel
          value={shown.month}
          onChange={(event) => moveTo(sameDayOf({ year: shown.year, month: Number(event.target.value) }))}
          options={run(1, 12).map((month) => ({
            value: String(month),
            label: formatDate(sameDayOf({ year: shown.year, month }), voice, 'monthName'),
          }))}
        />
        <SelectField
          label={labels.year}
          hideLabel
          value={shown.year}
          onChange={(event) => moveTo(sameDayOf({ year: Number(event.target.value), month: shown.month }))}
          options={run(shown.year - 15, 26).map((year) => ({ value: String(year), label: plain.format(year) }))}
        />
        <Button variant="ghost" label={labels.nextMonth} onClick={() => moveTo(sameDayOf(addMonths(shown, 1)))}>
          <ChevronRight className="mirror" />
        </Button>
      </div>
      <div className={styles.days}>
        {run(-blanks, 7).map((offset) => (
          <span key={offset} aria-hidden="true" className={styles.weekday}>
            {weekday.format(new Date(addDays(first, offset)))}
          </span>
        ))}
        {run(-blanks, blanks + daysInMonth(shown, calendar)).map((offset) => {
          const date = addDays(first, offset);
          if (offset < 0) return <span key={date} />;
          return (
            <button
              key={date}
              type="button"
              tabIndex={date === cursor ? 0 : -1}
              data-autofocus={date === cursor || undefined}
              aria-label={`${formatDate(date, voice, 'weekday')} ${formatDate(date, voice)}`}
              aria-pressed={date === selected}
              aria-current={date === today ? 'date' : undefined}
              className={styles.day}
              onClick={() => pick(date)}
              onKeyDown={onKeyDown}
            >
              {plain.format(offset + 1)}
            </button>
          );
        })}
      </div>
      <div className={styles.shortcuts}>
        <Button onClick={() => pick(addDays(today, -1))}>{labels.yesterday}</Button>
        <Button onClick={() => pick(today)}>{labels.today}</Button>
      </div>
    </div>
  );
}
