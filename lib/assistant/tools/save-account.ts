import { saveAccount } from '@/lib/ledger/accounts/save-account';
import { defineTool } from './tool';

export const saveAccountTool = defineTool({
  name: 'SaveAccount',
  description:
    'Add an account (name), or change an existing one (account). balance: what the bank says it holds; the ' +
    'difference is booked as an adjustment.',
  service: saveAccount,
  writes: true,
  destructive: true,
});
