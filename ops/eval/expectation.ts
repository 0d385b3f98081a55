import { z } from 'zod';
import { LOCALES } from '@/lib/i18n/locales';

const amount = z.union([z.number(), z.string()]).transform(Number);
const names = z.union([z.string().transform((name) => [name]), z.array(z.string())]);

const fields = z
  .strictObject({
    type: z.string(),
    date: z.iso.date(),
    amount,
    category: names,
    description: z.string(),
    account: z.string(),
    to_account: z.string(),
    to_amount: amount,
  })
  .partial();
export type Fields = z.output<typeof fields>;

const filter = z
  .strictObject({
    date_from: z.iso.date(),
    date_to: z.iso.date(),
    type: z.string(),
    category: names,
    account: z.string(),
    search: z.string(),
    min_amount: amount,
    max_amount: amount,
  })
  .partial();
export type ExpectedFilter = z.output<typeof filter>;

const expectation = z
  .strictObject({
    add: z.array(fields.required({ amount: true })).min(1),
    change: fields.extend({ row: z.string() }),
    delete: z.array(z.string()).min(1),
    undo: z.literal(true),
    total: filter,
    count: filter,
    breakdown: filter,
    list: z.array(z.string()).min(1),
    balance: z.string(),
    budget: z.string(),
    nothing: z.literal(true),
    no_total: z.literal(true),
  })
  .partial();
export type Expectation = z.output<typeof expectation>;

export const phraseSchema = expectation
  .extend({ lang: z.enum(LOCALES), say: names })
  .refine((phrase) => Object.keys(phrase).length === 3, 'needs exactly one expectation');
export type Phrase = z.output<typeof phraseSchema>;

export function kindOf(phrase: Expectation): string {
  return Object.keys(expectation.shape).find((kind) => kind in phrase) ?? '';
}
