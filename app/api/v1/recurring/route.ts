import { readRoute, writeRoute } from '@/lib/api/rest';
import { saveRecurringTool } from '@/lib/assistant/tools/save-recurring';
import { listRecurring } from '@/lib/ledger/recurring/list-recurring';
import { recurringSchema } from '@/lib/ledger/recurring/save-recurring';

export const GET = readRoute(
  { summary: 'List recurring items and what is coming', gives: 'RecurringList' },
  listRecurring,
);

export const POST = writeRoute({
  summary: 'Add a recurring item',
  tool: saveRecurringTool,
  body: recurringSchema.omit({ id: true, delete: true }).required({ type: true, amount: true }),
  status: 201,
  gives: 'SavedRecurringItem',
  answer: ({ recurring }) => recurring,
});
