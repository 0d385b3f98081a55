import { readRoute } from '@/lib/api/rest';
import { getChange } from '@/lib/ledger/changes/list-changes';

export const GET = readRoute(
  { summary: 'Read a change, with its first 100 rows before and after', gives: 'Change' },
  getChange,
  (change_id) => ({ change_id }),
);
