import { saveRecurring } from '@/lib/ledger/recurring/save-recurring';
import { defineTool } from './tool';

export const saveRecurringTool = defineTool({
  name: 'SaveRecurring',
  description:
    'Add a repeating item, or change or stop one (id). It posts its own rows, so do not also create them. day: of ' +
    "the user's month, 31 for the last.",
  service: saveRecurring,
  writes: true,
  destructive: true,
});
