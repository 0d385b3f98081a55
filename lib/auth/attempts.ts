import { clientAddress } from '@/lib/http/network';
import type { RequestHeaders } from '@/lib/http/request-headers';
import type { Translator } from '@/lib/i18n/translator';
import { type GuessedAccount, isKnownBrowser } from './known-browser';
import { countAttempt, forgetUsage, type Limit, spend, tooManyAttempts, usage } from './rate-limit';
import { hashSecret } from './secrets';

const seconds = 15 * 60;
const accountKey = (email: string): string => `sign-in:${hashSecret(email)}`;

/** Counts the check before it is made, and takes that back if it passes. */
async function countFailure(limits: Limit[], t: Translator, check: () => Promise<boolean>): Promise<boolean> {
  for (const limit of limits) await countAttempt(limit, t);
  const passed = await check();
  if (passed) for (const limit of limits) await spend(limit, -1);
  return passed;
}

/**
 * Runs a check of a password or a code, and counts it if it fails. Browsers that have signed in to the account before
 * have a count of their own, so no stranger can lock them out, and one address alone cannot lock out any other.
 */
export async function limitGuesses(
  account: GuessedAccount,
  headers: RequestHeaders,
  t: Translator,
  check: () => Promise<boolean>,
): Promise<boolean> {
  const key = accountKey(account.email);
  if (isKnownBrowser(account, headers)) return countFailure([{ key: `${key}:known`, max: 10, seconds }], t, check);

  const address = hashSecret(clientAddress(headers));
  const fromAddress: Limit = { key: `sign-in-from:${address}`, max: 100, seconds };
  const onAccount: Limit[] = [
    { key: `${key}:${address}`, max: 10, seconds },
    { key, max: 20, seconds },
  ];
  // Counted only afterwards, since a whole office may be signing in from this address at once.
  const failures = await usage(fromAddress);
  if (failures.used >= fromAddress.max) throw tooManyAttempts(failures, t);
  const passed = await countFailure(onAccount, t, check);
  if (!passed) await spend(fromAddress);
  return passed;
}

export function forgetGuesses(email: string): Promise<void> {
  return forgetUsage(accountKey(email));
}
