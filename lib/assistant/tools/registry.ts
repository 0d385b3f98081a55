import { createTransactionsTool } from './create-transactions';
import { deleteTransactionsTool } from './delete-transactions';
import { getOverviewTool } from './get-overview';
import { listTransactionsTool } from './list-transactions';
import { saveAccountTool } from './save-account';
import { saveCategoryTool } from './save-category';
import { saveRecurringTool } from './save-recurring';
import { saveRuleTool } from './save-rule';
import { setBudgetTool } from './set-budget';
import { setRateTool } from './set-rate';
import { summarizeTransactionsTool } from './summarize-transactions';
import { undoChangeTool } from './undo-change';
import { updateTransactionsTool } from './update-transactions';

/** Chat, sub-agents, REST and MCP all run these. */
export const TOOLS = [
  listTransactionsTool,
  createTransactionsTool,
  updateTransactionsTool,
  deleteTransactionsTool,
  summarizeTransactionsTool,
  getOverviewTool,
  saveAccountTool,
  setBudgetTool,
  saveRecurringTool,
  saveCategoryTool,
  saveRuleTool,
  setRateTool,
  undoChangeTool,
];

export const READ_TOOLS = TOOLS.filter((tool) => !tool.writes);

export type ToolName = (typeof TOOLS)[number]['name'];
