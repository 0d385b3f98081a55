import { setRate } from '@/lib/ledger/rates/set-rate';
import { defineTool } from './tool';

export const setRateTool = defineTool({
  name: 'SetRate',
  description: 'Record an exchange rate that the user gives: 1 currency = rate to_currency. Never guess one.',
  service: setRate,
  writes: true,
  destructive: true,
});
