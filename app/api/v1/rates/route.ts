import { readRoute, writeRoute } from '@/lib/api/rest';
import { setRateTool } from '@/lib/assistant/tools/set-rate';
import { listRates } from '@/lib/ledger/rates/list-rates';
import { rateSchema } from '@/lib/ledger/rates/set-rate';

export const GET = readRoute({ summary: 'List the latest 100 exchange rates', gives: 'RateList' }, listRates);

export const POST = writeRoute({
  summary: 'Set what one of a currency is worth on a day',
  tool: setRateTool,
  body: rateSchema.omit({ delete_id: true }).required({ currency: true, rate: true }),
  status: 201,
  gives: 'SavedRate',
  answer: ({ rate }) => rate,
});
