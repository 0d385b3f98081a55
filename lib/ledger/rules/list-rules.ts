import { z } from 'zod';
import type { Ledger, Rule } from '../ledger';
import { defineRead } from '../operation';

export interface RuleView {
  id: number;
  text: string;
  category: string;
}

export function viewRule(ledger: Ledger, { id, text, category_id }: Rule): RuleView {
  return { id, text, category: ledger.category(category_id).name };
}

export const listRules = defineRead(z.strictObject({}), async (ledger) => ({
  summary: ledger.t('ledger.rule.count', { count: ledger.rules.length }),
  data: { rules: ledger.rules.map((rule) => viewRule(ledger, rule)) },
}));
