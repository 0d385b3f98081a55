import { readRoute, writeRoute } from '@/lib/api/rest';
import { saveRuleTool } from '@/lib/assistant/tools/save-rule';
import { listRules } from '@/lib/ledger/rules/list-rules';
import { ruleSchema } from '@/lib/ledger/rules/save-rule';

export const GET = readRoute({ summary: 'List rules', gives: 'RuleList' }, listRules);

export const POST = writeRoute({
  summary: 'Save the rule for a text',
  tool: saveRuleTool,
  body: ruleSchema.omit({ delete_id: true }).required({ text: true, category: true }),
  status: 201,
  gives: 'SavedRule',
  answer: ({ rule, ...counts }) => ({ ...rule, ...counts }),
});
