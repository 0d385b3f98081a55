import { z } from 'zod';
import { CHOICES } from './choices';
import { MAX_COLUMNS } from './limits';

export const ROLES = [
  'date',
  'description',
  'amount',
  'debit',
  'credit',
  'direction',
  'balance',
  'currency',
  'category',
  'status',
  'fee',
  'ignore',
] as const;
export type Role = (typeof ROLES)[number];

/** The answers to what a file may leave open. */
export const readOptionsSchema = z.strictObject({
  date_order: z
    .enum(CHOICES.date_order)
    .optional()
    .describe('The order of day, month and year, where the file leaves it open'),
  decimal_mark: z.enum(CHOICES.decimal_mark).optional().describe('What marks decimals, where the file leaves it open'),
  positive: z.enum(CHOICES.positive).optional().describe('Whether an amount with no sign is money in or money out'),
  currency: z.enum(CHOICES.currency).optional().describe('Whether amounts with no unit are rials or toman'),
  encoding: z.enum(CHOICES.encoding).optional().describe('The text encoding, where the detected one garbles the text'),
  part: z.int().min(1).optional().describe('Which sheet or account of a file with several, from 1'),
  ignore_balance: z.boolean().optional().describe('Import although the running balance does not add up'),
  columns: z.array(z.enum(ROLES)).max(MAX_COLUMNS).optional().describe('What each column of a table holds, in order'),
});
export type ReadOptions = z.output<typeof readOptionsSchema>;
