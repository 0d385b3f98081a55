import { addDays } from '@/lib/calendar/iso-date';
import { todayIn } from '@/lib/calendar/today';
import { csvFile } from '@/tests/support/statement-files';
import type { Send } from './stopwatch';

const note = '100 rows';

function monthsStatement(random: () => number): string {
  const row = (_: unknown, index: number): Parameters<typeof csvFile>[0][number] => ({
    date: addDays(todayIn('UTC'), -1 - Math.floor(index / 4)),
    amount: `-${(1 + random() * 500).toFixed(2)}`,
    text: `POS shop ${Math.floor(random() * 1e6)}`,
  });
  return csvFile(Array.from({ length: 100 }, row));
}

export async function fileRoutes(send: Send, random: () => number): Promise<void> {
  const body = new FormData();
  body.set('file', new Blob([monthsStatement(random)]));
  body.set('options', JSON.stringify({ account: 'Card' }));
  await send('POST /api/imports/preview', { body, note });
  await send('POST /api/imports/confirm', { body, note });
  await send('POST /api/v1/imports?account=Card', { body: monthsStatement(random), note });
  await send('GET /api/v1/export?period=last_month');
}

/** Work whose job is the whole ledger, or a fixed share of it. */
export async function wholeLedgerRoutes(send: Send, asNewcomer: Send): Promise<void> {
  for (const format of ['csv', 'xlsx']) await send(`GET /api/v1/export?format=${format}`);
  const [{ id }] = JSON.parse(await send('GET /api/v1/categories')).categories;
  const merge = { id, json: { merge_into: 'Other' }, note: 'merge a fifteenth of all rows' };
  const { change_id } = JSON.parse(await send('PATCH /api/v1/categories/[id]', merge));
  await send('POST /api/v1/changes/[id]/undo', { id: change_id, note: 'that merge' });
  await asNewcomer('POST /api/v1/backup', { body: await send('GET /api/v1/backup') });
}
