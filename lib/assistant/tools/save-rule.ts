import { saveRule } from '@/lib/ledger/rules/save-rule';
import { defineTool } from './tool';

export const saveRuleTool = defineTool({
  name: 'SaveRule',
  description: 'Always file descriptions holding text under category.',
  service: saveRule,
  writes: true,
  destructive: true,
});
