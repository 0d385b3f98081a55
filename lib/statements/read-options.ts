import { z } from 'zod';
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

export const DATE_ORDERS = ['dmy', 'mdy', 'ymd'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export const ENCODINGS = ['utf-8', 'windows-1256', 'windows-1252', 'windows-1250'] as const;
export type Encoding = (typeof ENCODINGS)[number];

/** The answers to what a file may leave open. */
export const readOptionsSchema = z.strictObject({
  date_order: z
    .enum(DATE_ORDERS)
    .optional()
    .describe('The order of day, month and year, where the file leaves it open'),
  decimal_mark: z.enum(['point', 'comma']).optional().describe('What marks decimals, where the file leaves it open'),
  positive: z.enum(['in', 'out']).optional().describe('Whether an amount with no sign is money in or money out'),
  currency: z.enum(['IRR', 'IRT']).optional().describe('Whether amounts with no unit are rials or toman'),
  encoding: z.enum(ENCODINGS).optional().describe('The text encoding, where the detected one garbles the text'),
  part: z.int().min(1).optional().describe('Which sheet or account of a file with several, from 1'),
  ignore_balance: z.boolean().optional().describe('Import although the running balance does not add up'),
  columns: z.array(z.enum(ROLES)).max(MAX_COLUMNS).optional().describe('What each column of a table holds, in order'),
});
export type ReadOptions = z.output<typeof readOptionsSchema>;
