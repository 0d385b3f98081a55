import { database } from '@/db/database';
import type { ConversationPage } from '@/lib/assistant/frames';
import { commit } from '@/lib/ledger/session';
import { updateSettings } from '@/lib/ledger/settings';
import { createTransactions } from '@/lib/ledger/transactions/create-transactions';
import type { Fetch } from './http-user';
import type { Step, WireBody } from './provider/script';

export function expense(fields: object = {}): object {
  return { date: '2026-07-10', type: 'expense', amount: '12.50', category: 'Coffee', description: 'Latte', ...fields };
}

export function calling(name: string, given: unknown = {}): Step {
  return { calls: [{ name, arguments: given }] };
}

export function creating(...transactions: object[]): Step {
  return calling('CreateTransactions', { transactions: transactions.length > 0 ? transactions : [expense()] });
}

/** Adds rows without the assistant, and gives their ids. */
export async function seed({ id }: { id: string }, ...transactions: object[]): Promise<number[]> {
  return (await commit(id, 'page', createTransactions, { transactions })).data.created_ids;
}

export async function askFirst({ id }: { id: string }): Promise<void> {
  await updateSettings(id, { write_mode: 'ask' });
}

/** A user's live transactions as they are stored. */
export async function storedRows({ id }: { id: string }): Promise<Record<string, unknown>[]> {
  const rows = (await database()).selectFrom('transactions').selectAll();
  return rows.where('user_id', '=', id).where('removed', 'is', null).orderBy('id').execute();
}

export async function storedDescriptions(user: { id: string }): Promise<unknown[]> {
  return (await storedRows(user)).map((row) => row.description);
}

export async function savedChat({ fetch }: { fetch: Fetch }, id: string, query = ''): Promise<ConversationPage> {
  return (await fetch(`/api/v1/conversations/${id}${query}`)).json();
}

/** The tool results that a request showed the model. */
export function resultsShown({ messages }: WireBody): Record<string, unknown>[] {
  return messages.filter(({ role }) => role === 'tool').map(({ content }) => JSON.parse(content ?? ''));
}
