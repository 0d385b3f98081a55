import { invalid } from '@/lib/input/refusal';
import type { Minor } from '@/lib/money/decimal';
import { fitsLedger } from '@/lib/money/parse-amount';
import { money } from '../fields';
import type { Account, Ledger } from '../ledger';
import type { WriteOutcome } from '../operation';
import { insertRows } from '../transactions/store';
import { type TransactionView, viewTransaction } from '../transactions/view';
import { balancesAt } from './balances';

/** "My bank says X": the difference from today's balance is booked as neither spending nor income. */
export async function adjustBalance(
  ledger: Ledger,
  account: Account,
  stated: Minor,
): Promise<WriteOutcome<{ transactions: TransactionView[] }>> {
  const { t, today } = ledger;
  const { id, name, currency } = account;
  const amount = stated - ((await balancesAt(ledger, today)).get(id) ?? 0n);
  if (!fitsLedger(amount, currency))
    throw invalid('balance', t('input.amount.too_large', { text: money(ledger, amount, currency) }));
  const rest = { category_id: null, to_account_id: null, to_amount: null, description: '' };
  const rows = await insertRows(
    ledger,
    amount === 0n ? [] : [{ type: 'adjustment', date: today, account_id: id, amount, ...rest }],
  );
  const words = { name, balance: money(ledger, stated, currency), amount: money(ledger, amount, currency) };
  return {
    operation: 'adjust_balance',
    summary: t(amount === 0n ? 'ledger.account.agrees' : 'ledger.account.adjusted', words),
    data: { transactions: rows.map((row) => viewTransaction(ledger, row)) },
  };
}
