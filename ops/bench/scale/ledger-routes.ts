import { expense } from '@/tests/support/assistant';
import type { Send } from './stopwatch';

/** Each list's new item, and a change to it where the list takes one. */
const ITEMS: [list: string, item: object, edit?: object][] = [
  ['accounts', { name: 'Spare' }, { name: 'Unused' }],
  ['categories', { name: 'Spare' }, { name: 'Unused' }],
  ['recurring', { type: 'expense', amount: '9', next_date: '2200-01-01' }, { amount: '10' }],
  ['rules', { text: 'spare', category: 'Shopping' }],
  ['rates', { currency: 'EUR', rate: '4.1' }],
  ['tokens', { name: 'Spare', scope: 'read' }],
];

/** The REST routes that are not a tool's arguments as they stand. It leaves the ledger as it found it. */
export async function ledgerRoutes(send: Send, withToken: Send): Promise<void> {
  for (const [list, item, edit] of ITEMS) {
    const { id } = JSON.parse(await send(`POST /api/v1/${list}`, { json: item }));
    if (edit) await send(`PATCH /api/v1/${list}/[id]`, { id, json: edit });
    await send(`DELETE /api/v1/${list}/[id]`, { id });
  }
  await send('GET /api/v1/tokens');

  const { id } = JSON.parse(await send('POST /api/v1/transactions', { json: expense() }));
  await send('GET /api/v1/transactions/[id]', { id });
  const { change_id } = JSON.parse(await send('PATCH /api/v1/transactions/[id]', { id, json: { amount: '7' } }));
  await send('GET /api/v1/changes/[id]', { id: change_id });
  await send('POST /api/v1/changes/[id]/undo', { id: change_id });

  await send('PATCH /api/v1/settings', { json: { write_mode: 'ask' } });
  const held = JSON.parse(await withToken('DELETE /api/v1/transactions/[id]', { id, note: 'held for approval' }));
  await send('GET /api/v1/approvals');
  await send('POST /api/v1/approvals/[id]', { id: held.approval_id, json: { decision: 'approve' } });
  await send('PATCH /api/v1/settings', { json: { write_mode: 'direct' } });
  await send('GET /api/v1/settings');
}
