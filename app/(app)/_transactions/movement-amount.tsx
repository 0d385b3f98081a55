import type { ReactNode } from 'react';
import { Amount } from '@/app/_ui/amount';
import type { MovementView } from '@/lib/ledger/transactions/view';

const FLOWS = { expense: 'out', income: 'in', refund: 'in', adjustment: 'signed', transfer: undefined } as const;

/** A transfer has a sign only when seen from one of its two accounts. */
export function MovementAmount({ row, account }: { row: MovementView; account?: string }): ReactNode {
  if (account && row.to_account === account && row.to_amount && row.to_currency) {
    return <Amount amount={row.to_amount} currency={row.to_currency} flow="in" />;
  }
  return <Amount amount={row.amount} currency={row.currency} flow={FLOWS[row.type] ?? (account ? 'out' : undefined)} />;
}
