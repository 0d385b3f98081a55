import { writeRoute } from '@/lib/api/rest';
import { undoChangeTool } from '@/lib/assistant/tools/undo-change';

export const POST = writeRoute({
  summary: 'Undo a change; 409 if its rows have changed since',
  tool: undoChangeTool,
  call: (_body, change_id) => ({ change_id }),
  gives: 'Undone',
  answer: (data) => data,
});
