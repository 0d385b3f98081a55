import { expect, test } from 'vitest';
import { settleSchedule } from './settle-schedule';

const item = { next_date: '2026-04-30', day: 31 };

test.each([
  [
    'the box moves a new date to the end of its month',
    { next_date: '2026-02-21', day: '31' },
    'jalali',
    undefined,
    { next_date: '2026-03-20', day: '31' },
  ],
  ['an untouched date is not sent', { next_date: '2026-04-30', day: '31' }, 'gregorian', item, { day: '31' }],
  ['clearing the box fixes the day shown', { next_date: '2026-04-30' }, 'gregorian', item, { day: '30' }],
  [
    'a weekly item gets no day',
    { next_date: '2026-04-30', frequency: 'weekly' },
    'gregorian',
    item,
    { frequency: 'weekly' },
  ],
  ['a new date alone is left as it is', { next_date: '2026-05-10' }, 'gregorian', item, { next_date: '2026-05-10' }],
])('%s', (_title, fields, calendar, current, sent) => {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  expect(Object.fromEntries(settleSchedule(form, calendar, current))).toEqual(sent);
});
