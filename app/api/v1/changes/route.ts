import { readRoute } from '@/lib/api/rest';
import { listChanges } from '@/lib/ledger/changes/list-changes';

export const GET = readRoute({ summary: 'List changes, the latest first', gives: 'ChangeList' }, listChanges);
