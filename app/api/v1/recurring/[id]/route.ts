import { writeRoute } from '@/lib/api/rest';
import { saveRecurringTool } from '@/lib/assistant/tools/save-recurring';
import { recurringSchema } from '@/lib/ledger/recurring/save-recurring';

export const PATCH = writeRoute({
  summary: 'Change a recurring item',
  tool: saveRecurringTool,
  body: recurringSchema.omit({ id: true, delete: true }),
  call: (edit, id) => ({ ...edit, id }),
  gives: 'SavedRecurringItem',
  answer: ({ recurring }) => recurring,
});

export const DELETE = writeRoute({
  summary: 'Stop a recurring item',
  tool: saveRecurringTool,
  call: (_body, id) => ({ id, delete: true }),
  status: 204,
});
