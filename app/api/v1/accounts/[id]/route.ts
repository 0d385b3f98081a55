import { writeRoute } from '@/lib/api/rest';
import { saveAccountTool } from '@/lib/assistant/tools/save-account';
import { accountSchema } from '@/lib/ledger/accounts/save-account';

export const PATCH = writeRoute({
  summary: 'Change an account, or book the difference from the balance sent',
  tool: saveAccountTool,
  body: accountSchema.omit({ account: true, delete: true }),
  call: (edit, account) => ({ ...edit, account }),
  gives: 'SavedAccount',
  answer: ({ account }) => account,
});

export const DELETE = writeRoute({
  summary: 'Delete an account that is not in use',
  tool: saveAccountTool,
  call: (_body, account) => ({ account, delete: true }),
  status: 204,
});
