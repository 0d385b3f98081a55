import type { HttpUser } from './http-user';

/** Calls `/api/v1` as a user, and fails on any refusal. */
export async function api(user: HttpUser, path: string, json?: object, method?: string) {
  const response = await user.fetch(`/api/v1/${path}`, { json, ...(method && { method }) });
  if (!response.ok) throw new Error(`${path} gave ${response.status}: ${await response.text()}`);
  return response.json();
}

/** Adds a row: an expense on 15 July 2026 unless it says otherwise. */
export function addRow(user: HttpUser, row: object) {
  return api(user, 'transactions', { date: '2026-07-15', type: 'expense', ...row });
}

/** The user's rows as stored, the latest first. */
export async function rowsOf(user: HttpUser) {
  return (await api(user, 'transactions?limit=100')).transactions;
}
