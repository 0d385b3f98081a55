import { clientAddress } from '@/lib/http/network';
import type { RequestHeaders } from '@/lib/http/request-headers';
import type { Translator } from '@/lib/i18n/translator';
import { countAttempt, forgetUsage, type Limit, spend, tooManyAttempts, usage } from './rate-limit';
import { hashSecret } from './secrets';

const seconds = 15 * 60;
const accountKey = (email: string): string => `sign-in:${hashSecret(email)}`;

/**
 * Runs a check of a password or a code, and counts it if it fails. One address gets 10 failures on an account, which
 * alone cannot lock its owner out; all addresses together get 20; and one address gets 100 over all accounts.
 */
export async function limitGuesses(
  email: string,
  headers: RequestHeaders,
  t: Translator,
  check: () => Promise<boolean>,
): Promise<boolean> {
  const address = hashSecret(clientAddress(headers));
  const fromAddress: Limit = { key: `sign-in-from:${address}`, max: 100, seconds };
  const onAccount: Limit[] = [
    { key: `${accountKey(email)}:${address}`, max: 10, seconds },
    { key: accountKey(email), max: 20, seconds },
  ];
  // Counted only afterwards, since a whole office may be signing in from this address at once.
  const failures = await usage(fromAddress);
  if (failures.used >= fromAddress.max) throw tooManyAttempts(failures, t);
  for (const limit of onAccount) await countAttempt(limit, t);

  const passed = await check();
  if (passed) for (const limit of onAccount) await spend(limit, -1);
  else await spend(fromAddress);
  return passed;
}

export function forgetGuesses(email: string): Promise<void> {
  return forgetUsage(accountKey(email));
}
