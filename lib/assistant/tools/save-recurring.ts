import { saveRecurring } from '@/lib/ledger/recurring/save-recurring';
import { defineTool } from './tool';

export const saveRecurringTool = defineTool({
  name: 'SaveRecurring',
  description: 'Add a repeating item, or change `id`. It posts itself. day: of the month, 31 for the last.',
  service: saveRecurring,
  writes: true,
  destructive: true,
});
