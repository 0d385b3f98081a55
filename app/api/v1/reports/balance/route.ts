import { readRoute } from '@/lib/api/rest';
import { balanceOverTime } from '@/lib/ledger/reports/balance-over-time';

export const GET = readRoute({ summary: 'Balance over time', gives: 'BalanceHistory' }, balanceOverTime);
