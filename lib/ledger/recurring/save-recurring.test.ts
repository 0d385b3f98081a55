import { expect, test } from 'vitest';
import { useDatabase } from '@/tests/support/database';
import { newUser } from '@/tests/support/ledger';
import { on, refusal, rows } from '@/tests/support/ledger-checks';
import { listChanges } from '../changes/list-changes';
import { undoChange } from '../changes/undo-change';
import { listRecurring } from './list-recurring';
import { saveRecurring } from './save-recurring';

useDatabase();

const rent = { type: 'expense', amount: '1000', category: 'Housing' };
const dates = async (user) => (await rows(user)).map((row) => row.calendar_date ?? row.date);

test('the 31st survives short months, and each is posted once after downtime, whoever looks', async () => {
  on('2026-01-10');
  const user = await newUser();
  await user.write(saveRecurring, { ...rent, day: 31, end_date: '2026-04-30' });
  expect((await user.read(listRecurring)).upcoming).toMatchObject([{ date: '2026-01-31' }]);
  on('2026-09-01');
  await Promise.all(Array.from({ length: 10 }, () => rows(user)));
  expect(await dates(user)).toEqual(['2026-01-31', '2026-02-28', '2026-03-31', '2026-04-30']);
  expect(await user.read(listRecurring)).toMatchObject({ recurring: [{ next_date: null }], upcoming: [] });
});

test('the last day of Esfand follows leap years', async () => {
  on('2025-03-01');
  const user = await newUser({ calendar: 'jalali' });
  await user.write(saveRecurring, { ...rent, frequency: 'yearly', next_date: '1403-12-30', calendar: 'jalali' });
  on('2030-04-01');
  expect(await dates(user)).toEqual([
    '1403-12-30',
    '1404-12-29',
    '1405-12-29',
    '1406-12-29',
    '1407-12-29',
    '1408-12-30',
  ]);
});

test('neither undoing a posting nor undoing an edit posts anything again', async () => {
  on('2026-01-05');
  const user = await newUser();
  const { recurring } = await user.write(saveRecurring, rent);
  const edit = await user.write(saveRecurring, { id: recurring.id, amount: '1100' });
  on('2026-02-05');
  const [posting] = (await user.read(listChanges)).changes;
  expect(posting).toMatchObject({ source: 'recurring', rows: [{ after: { amount: '1100.00' } }] });
  await user.write(undoChange, { change_id: posting.change_id });
  await user.write(undoChange, { change_id: edit.change_id });
  expect(await dates(user)).toEqual(['2026-01-05']);
  expect((await user.read(listRecurring)).recurring).toMatchObject([{ amount: '1000.00', next_date: '2026-03-05' }]);
});

test('an edit never goes back over a day that was posted', async () => {
  on('2026-01-05');
  const user = await newUser();
  const item = { ...rent, next_date: '2026-01-05' };
  const { id } = (await user.write(saveRecurring, item)).recurring;
  on('2026-02-10');
  for (const next_date of ['2026-01-05', '2026-02-05']) {
    expect(await refusal(user.write(saveRecurring, { ...item, id, next_date }))).toBe('INVALID_ARGUMENTS');
  }
  await user.write(saveRecurring, { id, next_date: '2026-02-20' });
  expect(await dates(user)).toEqual(['2026-01-05', '2026-02-05']);
});

test('a weekly item that becomes monthly starts on a day still to come', async () => {
  on('2026-01-05');
  const user = await newUser();
  const { id } = (await user.write(saveRecurring, { ...rent, frequency: 'weekly' })).recurring;
  const { recurring } = await user.write(saveRecurring, { id, frequency: 'monthly', day: 5 });
  expect([recurring.next_date, await dates(user)]).toEqual(['2026-02-05', ['2026-01-05']]);
});

test('a day given with a calendar is a day of that calendar', async () => {
  on('2026-10-02');
  const user = await newUser();
  const { recurring } = await user.write(saveRecurring, { ...rent, day: 1, calendar: 'jalali' });
  expect(recurring).toMatchObject({ calendar: 'jalali', next_date: '2026-10-23' });
});

test('an item that never posted can be moved into the past', async () => {
  on('2026-01-05');
  const user = await newUser();
  const { id } = (await user.write(saveRecurring, { ...rent, next_date: '2062-01-01' })).recurring;
  await user.write(saveRecurring, { id, next_date: '2026-01-01' });
  expect(await dates(user)).toEqual(['2026-01-01']);
});
