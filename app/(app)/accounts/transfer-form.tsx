'use client';

import type { ReactNode } from 'react';
import { TransactionForm } from '../_transactions/transaction-form';

export function TransferForm(): ReactNode {
  return <TransactionForm only="transfer" />;
}
