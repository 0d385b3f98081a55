import { setRate } from '@/lib/ledger/rates/set-rate';
import { defineTool } from './tool';

export const setRateTool = defineTool({
  name: 'SetRate',
  description: 'Exchange rate from the user: 1 currency = rate to_currency.',
  service: setRate,
  writes: true,
  destructive: true,
});
