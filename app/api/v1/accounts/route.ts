import { readRoute, writeRoute } from '@/lib/api/rest';
import { saveAccountTool } from '@/lib/assistant/tools/save-account';
import { listAccounts } from '@/lib/ledger/accounts/list-accounts';
import { accountSchema } from '@/lib/ledger/accounts/save-account';

export const GET = readRoute({ summary: 'List accounts with their balances', gives: 'AccountList' }, listAccounts);

export const POST = writeRoute({
  summary: 'Add an account',
  tool: saveAccountTool,
  body: accountSchema.pick({ name: true, currency: true, opening_balance: true }).required({ name: true }),
  status: 201,
  gives: 'SavedAccount',
  answer: ({ account }) => account,
});
