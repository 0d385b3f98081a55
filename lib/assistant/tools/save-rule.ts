import { saveRule } from '@/lib/ledger/rules/save-rule';
import { defineTool } from './tool';

export const saveRuleTool = defineTool({
  name: 'SaveRule',
  description: 'Always file rows whose description holds text under category. apply_to_past only if asked.',
  service: saveRule,
  writes: true,
  destructive: true,
});
