import { randomUUID } from 'node:crypto';
import { expense } from '@/tests/support/assistant';
import type { Entry } from './book';
import type { Client } from './client';

const IMPORTED_ROWS = 40;

/** Sent again with one `Idempotency-Key` until it is acknowledged. */
export async function write(client: Client): Promise<Entry> {
  const entry = client.world.book.open(client.user.id);
  const init = { json: expense({ description: `${entry.mark} 1` }), headers: { 'idempotency-key': randomUUID() } };
  const answer = await client.insist('/api/v1/transactions', init, [201]);
  if (!answer) return entry;
  const { id, change_id } = JSON.parse(answer.text);
  client.world.tally.count('REST writes');
  return Object.assign(entry, { state: 'present', rowId: id, changeId: change_id });
}

/** Sent again until it is acknowledged, since importing a file twice adds nothing. */
export async function importStatement(client: Client): Promise<Entry> {
  const { book, tally } = client.world;
  const entry = book.open(client.user.id, IMPORTED_ROWS);
  const rows = Array.from(
    { length: entry.rows },
    (_, row) => `2025-06-15,${entry.mark} ${row},-${book.entries.size}.${10 + row}`,
  );
  const init = { method: 'POST', body: ['Date,Description,Amount', ...rows].join('\n') };
  const accounts = await client.insist('/api/v1/accounts', {}, [200]);
  const path = accounts && `/api/v1/imports?account=${JSON.parse(accounts.text).accounts[0].id}`;
  if (!path || !(await client.insist(path, init, [200, 201]))) return entry;
  tally.count('imports');
  return Object.assign(entry, { state: 'present' });
}

export async function undo(client: Client, entry: Entry): Promise<void> {
  entry.state = 'unsure';
  // A second try is 409 if the first one's answer was lost, and nothing else changes these rows.
  if (!(await client.insist(`/api/v1/changes/${entry.changeId}/undo`, { method: 'POST' }, [200, 409]))) return;
  client.world.tally.count('undos');
  entry.state = 'absent';
}

/** Lists the user's own rows, and tries to delete one of someone else's. */
export async function look(client: Client, other?: Entry): Promise<void> {
  await client.insist('/api/v1/transactions?limit=100', {}, [200]);
  if (!other?.rowId || other.userId === client.user.id) return;
  const { status } = await client.send(`/api/v1/transactions/${other.rowId}`, { method: 'DELETE' });
  client.world.tally.count("tries at another user's row");
  if (status > 0 && status < 500 && status !== 404) {
    client.world.tally.fail("nobody saw or changed another user's row", `deleting ${other.mark} gave ${status}`);
  }
}
