import { writeRoute } from '@/lib/api/rest';
import { saveRuleTool } from '@/lib/assistant/tools/save-rule';

export const DELETE = writeRoute({
  summary: 'Delete a rule',
  tool: saveRuleTool,
  call: (_body, delete_id) => ({ delete_id }),
  status: 204,
});
