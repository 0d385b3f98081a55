export const CALENDARS = ['gregorian', 'jalali', 'hijri'] as const;
export type CalendarName = (typeof CALENDARS)[number];

export const INTL_CALENDARS: Record<CalendarName, string> = {
  gregorian: 'gregory',
  jalali: 'persian',
  hijri: 'islamic-umalqura',
};
