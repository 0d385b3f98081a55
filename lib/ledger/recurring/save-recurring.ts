import { z } from 'zod';
import { addMonths, dayOfMonth, toCalendarDay } from '@/lib/calendar/calendars';
import { formatDate } from '@/lib/calendar/format-date';
import { formatFacts } from '@/lib/i18n/formatters';
import { invalid } from '@/lib/input/refusal';
import { checkRoom, fields, money, need, notFound, readDate } from '../fields';
import { type Ledger, live } from '../ledger';
import { markDeleted } from '../mark-deleted';
import { defineWrite } from '../operation';
import { movementSchema, readMovement } from '../transactions/movement';
import { insertRows } from '../transactions/store';
import { viewTransaction } from '../transactions/view';
import { type RecurringItem, viewRecurring } from './list-recurring';
import { postedSince, rowsDue } from './post-due';
import type { Schedule } from './schedule';

const RECURRING_LIMIT = 200;
const BACKLOG_LIMIT = 100;

export const recurringSchema = z
  .strictObject({
    id: fields.id,
    ...movementSchema.shape,
    type: z.enum(['expense', 'income', 'transfer']),
    frequency: z.enum(['weekly', 'monthly', 'yearly']),
    day: z.int().min(1).max(31),
    next_date: fields.date,
    end_date: fields.date,
    calendar: fields.calendar,
    delete: z.boolean(),
  })
  .partial();
type Input = z.output<typeof recurringSchema>;

/** A new item repeats by the user's calendar. `calendar` says how the input's dates are written, or a lone `day`. */
async function readSchedule(ledger: Ledger, input: Input, current?: RecurringItem): Promise<Schedule> {
  const { t, today } = ledger;
  const frequency = input.frequency ?? current?.frequency ?? 'monthly';
  const loneDay = input.day !== undefined && !input.next_date && !input.end_date;
  const calendar = current?.calendar ?? (loneDay ? input.calendar : undefined) ?? ledger.profile.calendar;
  const sent = input.next_date ? readDate(ledger, 'next_date', input.next_date, input.calendar) : undefined;
  const from = sent ?? current?.next_date ?? today;
  const month = toCalendarDay(from, calendar);
  const keepsDay = from === current?.next_date && current.frequency !== 'weekly';
  const day = input.day ?? (keepsDay ? current.day : month.day);

  let next_date = from;
  if (input.day !== undefined && frequency === 'weekly') throw invalid('day', t('ledger.leaveOut', { field: 'day' }));
  if (input.day !== undefined) {
    next_date = dayOfMonth(month, day, calendar);
    if (sent && sent !== current?.next_date && sent !== next_date)
      throw invalid('day', t('ledger.recurring.dayDiffers'));
    const missed = current ? await postedSince(ledger, current, next_date) : next_date < today;
    if (!sent && missed) next_date = dayOfMonth(addMonths(month, 1), day, calendar);
  }
  if (current && (await postedSince(ledger, current, next_date))) {
    throw invalid('next_date', t('ledger.recurring.alreadyPosted'), t('ledger.recurring.alreadyPostedHint'));
  }
  const cleared = input.end_date === '' ? null : (current?.end_date ?? null);
  const end_date = input.end_date ? readDate(ledger, 'end_date', input.end_date, input.calendar) : cleared;
  if (end_date && end_date < next_date && !current) throw invalid('end_date', t('ledger.period.backwards'));
  return { frequency, calendar, day, next_date, end_date };
}

/** Adds an item, or changes or stops the one with `id`. What is already due is posted in the same change. */
export const saveRecurring = defineWrite(recurringSchema, async (ledger, input) => {
  const { db, t, profile } = ledger;
  const items = await db.selectFrom('recurring').selectAll().where(live(ledger)).execute();
  const current = items.find(({ id }) => id === input.id);
  if (input.delete) need(ledger, 'id', input.id);
  if (input.id !== undefined && !current) throw notFound(ledger);
  if (current && input.delete) {
    await markDeleted(ledger, 'recurring', current.id);
    const data = { recurring: viewRecurring(ledger, current), transactions: [] };
    return { operation: 'stop_recurring', summary: t('ledger.recurring.stopped'), data };
  }

  if (!current) checkRoom(ledger, items.length, RECURRING_LIMIT);
  const planned = { ...readMovement(ledger, input, current), ...(await readSchedule(ledger, input, current)) };
  const { drafts, next_date } = rowsDue(ledger, planned);
  if (drafts.length > BACKLOG_LIMIT)
    throw invalid('next_date', t('ledger.recurring.tooFarBack', { limit: BACKLOG_LIMIT }));
  const values = { ...planned, next_date };
  const query = current
    ? db.updateTable('recurring').set(values).where(live(ledger)).where('id', '=', current.id).returningAll()
    : db
        .insertInto('recurring')
        .values({ user_id: ledger.userId, ...values })
        .returningAll();
  const recurring = viewRecurring(ledger, await query.executeTakeFirstOrThrow());
  const posted = await insertRows(ledger, drafts);
  const summary = [
    t('ledger.recurring.saved', {
      amount: money(ledger, planned.amount, recurring.currency),
      frequency: planned.frequency,
    }),
    recurring.next_date && t('ledger.recurring.next', { date: formatDate(recurring.next_date, profile) }),
    posted.length > 0 && t('ledger.done.created', { count: posted.length }),
  ];
  return {
    operation: current ? 'edit_recurring' : 'add_recurring',
    summary: formatFacts(summary, profile),
    data: { recurring, transactions: posted.map((row) => viewTransaction(ledger, row)) },
  };
});
