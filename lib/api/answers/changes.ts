import { z } from 'zod';
import type { ChangeSource } from '@/db/tables/ledger';
import type { getChange } from '@/lib/ledger/changes/list-changes';
import type { OperationName } from '@/lib/ledger/operation';
import { Account, Rate } from './accounts';
import { Category, Rule } from './categories';
import { RecurringItem, Transaction } from './transactions';
import { type DataOf, date, money, time, whole, written } from './values';

function rowOf<Table extends string, Row>(
  table: Table,
  row: z.ZodType<Row>,
): z.ZodType<{ table: Table; before: Row | null; after: Row | null }> {
  return z.object({ table: z.literal(table), before: row.nullable(), after: row.nullable() });
}

const source = z.toZod<ChangeSource>()(z.enum(['page', 'assistant', 'api', 'mcp', 'import', 'recurring']));

export const ChangedRow = z.union([
  rowOf('transactions', Transaction),
  rowOf('accounts', Account),
  rowOf('categories', Category),
  rowOf('rules', Rule),
  rowOf('budgets', money.extend({ id: whole, category: z.string(), since: date })),
  rowOf('recurring', RecurringItem),
  rowOf('rates', Rate),
]);

export const ChangePreview = z.object({
  operation: z.custom<OperationName>().meta({ type: 'string' }),
  label: z.string(),
  row_count: whole,
  rows: ChangedRow.array().describe('The first rows only, when there are many'),
});

export const Change = z.toZod<DataOf<typeof getChange>>()(
  ChangePreview.extend({ change_id: whole, source, created_at: time, undone: z.boolean() }),
);
export const ChangeList = z.object({ changes: Change.array(), next_before: whole.nullable() });
export const Undone = z.object({ undone_change_ids: whole.array(), ...written });

export const Waiting = z.object({
  status: z.literal('pending'),
  message: z.string(),
  approval_id: z.string(),
  idempotency_key: z.string().describe('The same request under this key tells how it was decided'),
  summary: z.string(),
  preview: ChangePreview,
});
export const ApprovalList = z.object({
  approvals: z
    .object({ id: z.string(), source, token_name: z.string().nullable(), preview: ChangePreview, created_at: time })
    .array(),
});
export const Decided = z.object({
  summary: z.string(),
  data: z.unknown().describe('The data of the tool that was run; null if declined'),
});
