import { z } from 'zod';
import { invalid, within } from '@/lib/input/refusal';
import { fields, money, readAmount } from '../fields';
import type { Ledger } from '../ledger';
import { kindOf } from '../names';
import { checkSign, type MovementInput, readCategory, writtenCurrency } from './movement';
import { type Draft, newSplitId } from './store';

export const splitSchema = z.array(z.strictObject({ amount: fields.amount, category: fields.reference })).max(20);

interface SplitInput extends MovementInput {
  split?: z.output<typeof splitSchema>;
}

/** The rows that one item stands for: itself, or its parts, which must add up to it. */
export function readParts<Whole extends Draft>(ledger: Ledger, whole: Whole, input: SplitInput): Whole[] {
  const { t } = ledger;
  if (!input.split?.length) return [whole];
  if (!kindOf(whole.type))
    throw invalid('split', t('ledger.category.notForType'), t('ledger.leaveOut', { field: 'split' }));
  const account = ledger.account(whole.account_id);
  const currency = writtenCurrency(ledger, input, account);
  const parts = input.split.map((part, index) =>
    within(`split.${index}`, () => ({
      ...whole,
      amount: checkSign(ledger, 'amount', readAmount(ledger, 'amount', part.amount, currency), whole.type),
      category_id: readCategory(ledger, whole.type, part.category),
    })),
  );
  const sum = parts.reduce((total, part) => total + part.amount, 0n);
  if (sum === whole.amount) return parts;
  const amounts = { sum: money(ledger, sum, currency), total: money(ledger, whole.amount, currency) };
  throw invalid('split', t('ledger.split.mismatch', amounts), t('ledger.split.hint'));
}

export async function linkParts<Part extends Draft>(ledger: Ledger, parts: Part[]): Promise<Part[]> {
  if (parts.length < 2) return parts;
  const split_id = parts[0]?.split_id ?? (await newSplitId(ledger));
  return parts.map((part) => ({ ...part, split_id }));
}
