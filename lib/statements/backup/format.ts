import { z } from 'zod';
import { CALENDARS } from '@/lib/calendar/calendar-names';
import { FIRST_DATE, type IsoDate, LAST_DATE } from '@/lib/calendar/iso-date';
import { isTimeZone } from '@/lib/calendar/today';
import { fields, TRANSACTION_TYPES } from '@/lib/ledger/fields';
import { settingsSchema } from '@/lib/ledger/settings';
import { STARTER_CATEGORIES } from '@/lib/ledger/starters';
import { isCurrency } from '@/lib/money/currencies';
import { layoutOptionsSchema } from '../import/layouts';

export const FORMAT = 'daftar-backup';
export const VERSION = 1;

/** All that a recurring item owes is posted when the ledger is next opened. */
const EARLIEST_DUE = '2000-01-01';

/** Ids only tie the file's own records together. */
const id = z.int().positive();
const date = z.iso
  .date()
  .transform((text) => text as IsoDate)
  .refine((text) => text >= FIRST_DATE && text <= LAST_DATE);
const amount = z.string().regex(/^-?\d{1,16}(\.\d{1,3})?$/);
const currency = z.string().refine(isCurrency);
const moment = z.iso.datetime({ offset: true });

const movement = {
  type: z.enum(TRANSACTION_TYPES),
  account_id: id,
  amount,
  category_id: id.optional(),
  to_account_id: id.optional(),
  to_amount: amount.optional(),
  description: z.string().max(1000).default(''),
};
export type BackupMovement = z.output<z.ZodObject<typeof movement>>;

const call = { id: z.string(), name: z.string() };
const step = z.object({ name: z.string(), ok: z.boolean(), summary: z.string() });
const frame = z.discriminatedUnion('type', [
  z.object({ type: z.literal('text'), delta: z.string() }),
  z.object({ type: z.literal('tool_call'), ...call, arguments: z.record(z.string(), z.unknown()) }),
  z.object({
    type: z.literal('tool_result'),
    ...call,
    ...step.shape,
    data: z.unknown().optional(),
    code: z.string().optional(),
  }),
  z.object({ type: z.literal('error'), code: z.string(), message: z.string() }),
  z.object({
    type: z.literal('subagent'),
    id: z.string(),
    task: z.string(),
    state: z.enum(['done', 'failed', 'cancelled']),
    steps: z.array(step),
    summary: z.string(),
  }),
]);

export const settingsInBackup = settingsSchema
  .extend({ currency: currency.optional(), time_zone: z.string().refine(isTimeZone).optional() })
  .strip();

/** One record of each list. A field that is null is left out, and one that isn't named here is never read. */
export const RECORDS = {
  accounts: z.object({
    id,
    name: fields.name.optional(),
    currency,
    opening_balance: amount,
    archived: z.boolean().default(false),
    sample: z.boolean().default(false),
  }),
  categories: z.object({
    id,
    kind: z.enum(['expense', 'income']),
    starter: z.enum(Object.keys(STARTER_CATEGORIES)).optional(),
    name: fields.name.optional(),
  }),
  transactions: z.object({ id, date, ...movement, split_id: id.optional(), sample: z.boolean().default(false) }),
  budgets: z.object({ category_id: id, currency, since: date, amount }),
  recurring: z
    .object({
      ...movement,
      frequency: z.enum(['weekly', 'monthly', 'yearly']),
      calendar: z.enum(CALENDARS),
      day: z.int().min(1).max(31),
      next_date: z.iso.date().transform((text) => text as IsoDate),
      end_date: date.optional(),
    })
    .refine(({ next_date, end_date = LAST_DATE }) => next_date >= EARLIEST_DUE || next_date > end_date),
  rules: z.object({ text: z.string().trim().min(1).max(500), category_id: id }),
  rates: z.object({ date, currency, to_currency: currency, rate: z.string().regex(/^\d{1,30}(\.\d{1,30})?$/) }),
  imported_rows: z.object({
    account_id: id,
    date,
    amount,
    text: z.string().max(10_000),
    reference: z.string().max(255).optional(),
    transaction_id: id.optional(),
  }),
  import_layouts: z.object({ layout: z.string().max(100), account_id: id, options: layoutOptionsSchema }),
  conversations: z.object({
    title: z.string().max(500),
    updated_at: moment,
    turns: z.array(
      z.object({
        message: z.string(),
        frames: z.array(frame),
        interpreter: z.boolean().default(false),
        created_at: moment,
      }),
    ),
  }),
};

export type ListName = keyof typeof RECORDS;
export type RecordOf<Name extends ListName> = z.output<(typeof RECORDS)[Name]>;
export type Backup = { settings: z.output<typeof settingsInBackup> } & { [Name in ListName]: RecordOf<Name>[] };
