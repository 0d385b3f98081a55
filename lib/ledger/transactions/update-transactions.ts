import { z } from 'zod';
import type { CalendarName } from '@/lib/calendar/calendar-names';
import { formatFacts } from '@/lib/i18n/formatters';
import { invalid, within } from '@/lib/input/refusal';
import { fields, notFound, readDate } from '../fields';
import type { Ledger } from '../ledger';
import { defineWrite, type WriteOutcome } from '../operation';
import { transactionSchema, WRITE_LIMIT } from './create-transactions';
import { readMovement } from './movement';
import { linkParts, readParts } from './split';
import { fetchRows, insertRows, overwriteRows, type Row } from './store';
import { type TransactionView, viewTransaction } from './view';

/** How many rows can be ticked on a page and changed together. */
export const SELECTION_LIMIT = 1000;

export const editSchema = transactionSchema.partial();
const updateSchema = z.strictObject({ id: fields.id, ...editSchema.shape });
type Update = z.output<typeof updateSchema>;

export interface Updated {
  /** The rows as they now stand, the new parts of a split included. */
  updated: TransactionView[];
  not_found: number[];
}

export function withMissing({ t, profile }: Ledger, summary: string, missing: number[]): string {
  return formatFacts([summary, missing.length > 0 && t('ledger.done.missing', { count: missing.length })], profile);
}

function edit(ledger: Ledger, row: Row, update: Update, calendar?: CalendarName): Row[] {
  if (Object.keys(update).length === 1)
    throw invalid('', ledger.t('ledger.nothingToChange'), ledger.t('ledger.nothingToChangeHint'));
  const movement = readMovement(ledger, update, row);
  const date = update.date === undefined ? row.date : readDate(ledger, 'date', update.date, calendar);
  // A sample row with the user's own amount or words in it is theirs, and outlives the sample.
  const sample = row.sample && movement.amount === row.amount && movement.description === row.description;
  return readParts(ledger, { ...row, ...movement, date, sample }, update);
}

async function update(
  ledger: Ledger,
  updates: Update[],
  pathOf: (index: number) => string,
  calendar?: CalendarName,
): Promise<WriteOutcome<Updated>> {
  const ids = [...new Set(updates.map(({ id }) => id))];
  const rows = new Map((await fetchRows(ledger, ids)).map((row) => [row.id, row]));
  const not_found = ids.filter((id) => !rows.has(id));
  if (rows.size === 0) throw notFound(ledger, { updated: [], not_found });

  const newParts: Row[] = [];
  for (const [index, item] of updates.entries()) {
    const row = rows.get(item.id);
    if (!row) continue;
    const parts = within(pathOf(index), () => edit(ledger, row, item, calendar));
    const [first = row, ...rest] = await linkParts(ledger, parts);
    rows.set(row.id, first);
    newParts.push(...rest);
  }
  const changed = ids.flatMap((id) => rows.get(id) ?? []);
  await overwriteRows(ledger, changed);
  const stored = [...changed, ...(await insertRows(ledger, newParts))];
  return {
    operation: 'edit_transactions',
    summary: withMissing(ledger, ledger.t('ledger.done.updated', { count: changed.length }), not_found),
    data: { updated: stored.map((row) => viewTransaction(ledger, row)), not_found },
  };
}

export const updateTransactions = defineWrite(
  z.strictObject({ updates: z.array(updateSchema).min(1).max(WRITE_LIMIT), calendar: fields.calendar.optional() }),
  (ledger, { updates, calendar }) => update(ledger, updates, (index) => `updates.${index}`, calendar),
);

/** The same edit to each of many rows. */
export const updateSelection = defineWrite(
  z.strictObject({
    ids: z.array(fields.id).min(1).max(SELECTION_LIMIT),
    ...editSchema.pick({ date: true, type: true, category: true, account: true, description: true }).shape,
  }),
  (ledger, { ids, ...changes }) =>
    update(
      ledger,
      ids.map((id) => ({ id, ...changes })),
      () => '',
    ),
);
