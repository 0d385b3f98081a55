import type { ActionResult } from '@/app/_ui/action-result';
import type { IsoDate } from '@/lib/calendar/iso-date';
import type { Translator } from '@/lib/i18n/translator';
import { excerpt } from '@/lib/input/refusal';
import { exponentOf } from '@/lib/money/currencies';
import { toDecimal } from '@/lib/money/decimal';
import { parseWordedAmount } from '@/lib/money/parse-worded-amount';
import { keepNote } from './notes';

interface Place {
  key: string;
  userId: string;
  account: { id: number; currency: string };
  categoryId?: number;
}

/** Checks a form's amount as the server will, while it can still be corrected, and keeps the expense on this device. */
export function noteExpense(form: FormData, { key, userId, account, categoryId }: Place, t: Translator): ActionResult {
  const { currency } = account;
  const text = String(form.get('amount'));
  const minor = parseWordedAmount(text, currency);
  if (typeof minor === 'string' || minor <= 0n) {
    const values = { text: excerpt(text), currency, decimals: exponentOf(currency) };
    const message = t(`input.amount.${typeof minor === 'string' ? minor : 'notPositive'}`, values);
    return { ok: false, code: 'INVALID_ARGUMENTS', field: 'amount', message };
  }
  const expense = {
    date: form.get('date') as IsoDate,
    amount: toDecimal(minor, currency),
    currency,
    // An id is unique across users, so the server cannot book this under anyone else.
    account: String(account.id),
    category: categoryId?.toString(),
    description: String(form.get('description')),
  };
  keepNote({ key, userId, expense });
  return { ok: true, message: t('shell.offline.noted') };
}
