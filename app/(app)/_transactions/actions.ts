'use server';

import { act } from '@/app/_ui/act';
import type { ActionResult } from '@/app/_ui/action-result';
import { commit } from '@/lib/ledger/session';
import { createTransactions } from '@/lib/ledger/transactions/create-transactions';
import { deleteSelection } from '@/lib/ledger/transactions/delete-transactions';
import { updateSelection, updateTransactions } from '@/lib/ledger/transactions/update-transactions';

export async function addTransactionAction(item: object): Promise<ActionResult> {
  return act((user) => commit(user.id, 'page', createTransactions, { transactions: [item] }));
}

export async function editTransactionAction(update: { id: number }): Promise<ActionResult> {
  return act((user) => commit(user.id, 'page', updateTransactions, { updates: [update] }));
}

export async function editSelectionAction(input: { ids: number[] }): Promise<ActionResult> {
  return act((user) => commit(user.id, 'page', updateSelection, input));
}

export async function deleteSelectionAction(input: { ids: number[] }): Promise<ActionResult> {
  return act((user) => commit(user.id, 'page', deleteSelection, input));
}
