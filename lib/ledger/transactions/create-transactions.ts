import { z } from 'zod';
import { formatFacts, formatList } from '@/lib/i18n/formatters';
import { within } from '@/lib/input/refusal';
import { fields, readDate } from '../fields';
import type { Ledger } from '../ledger';
import { defineWrite } from '../operation';
import { movementSchema, readMovement } from './movement';
import { linkParts, readParts, splitSchema } from './split';
import { type Draft, insertRows } from './store';
import { totalsOf, wordTotals } from './totals';
import { viewTransaction } from './view';

export const WRITE_LIMIT = 50;

export const transactionSchema = z.strictObject({
  date: fields.date,
  ...movementSchema.shape,
  split: splitSchema.optional(),
});

const schema = z.strictObject({
  transactions: z.array(transactionSchema).min(1).max(WRITE_LIMIT),
  calendar: fields.calendar.optional(),
});

function readItems(ledger: Ledger, { transactions, calendar }: z.output<typeof schema>): Draft[][] {
  return transactions.map((item, index) =>
    within(`transactions.${index}`, () => {
      const whole = { date: readDate(ledger, 'date', item.date, calendar), ...readMovement(ledger, item) };
      return readParts(ledger, whole, item);
    }),
  );
}

export const createTransactions = defineWrite(
  schema,
  async (ledger, input) => {
    const drafts: Draft[] = [];
    for (const parts of readItems(ledger, input)) drafts.push(...(await linkParts(ledger, parts)));
    const rows = await insertRows(ledger, drafts);
    const totals = formatList(wordTotals(ledger, totalsOf(ledger, rows)), ledger.profile);
    return {
      operation: 'add_transactions',
      summary: formatFacts([ledger.t('ledger.done.created', { count: rows.length }), totals], ledger.profile),
      data: { created_ids: rows.map((row) => row.id), transactions: rows.map((row) => viewTransaction(ledger, row)) },
    };
  },
  readItems,
);
