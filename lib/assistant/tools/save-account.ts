import { saveAccount } from '@/lib/ledger/accounts/save-account';
import { defineTool } from './tool';

export const saveAccountTool = defineTool({
  name: 'SaveAccount',
  description: 'Add an account, or change `account`. balance: what the bank says; books the difference.',
  service: saveAccount,
  writes: true,
  destructive: true,
});
