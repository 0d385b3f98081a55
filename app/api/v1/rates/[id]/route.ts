import { writeRoute } from '@/lib/api/rest';
import { setRateTool } from '@/lib/assistant/tools/set-rate';

export const DELETE = writeRoute({
  summary: 'Delete an exchange rate',
  tool: setRateTool,
  call: (_body, delete_id) => ({ delete_id }),
  status: 204,
});
