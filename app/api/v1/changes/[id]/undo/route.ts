import { writeRoute } from '@/lib/api/rest';
import { undoChangeTool } from '@/lib/assistant/tools/undo-change';

export const POST = writeRoute({
  summary: 'Undo a change; 409 if its rows have changed since',
  tool: undoChangeTool,
  call: (_body, change_id) => ({ change_id }),
  gives: '{undone_change_ids}, and the change_id of the undo itself',
});
