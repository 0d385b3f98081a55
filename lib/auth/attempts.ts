import { clientAddress } from '@/lib/http/network';
import type { RequestHeaders } from '@/lib/http/request-headers';
import type { Translator } from '@/lib/i18n/translator';
import { type GuessedAccount, isKnownBrowser } from './known-browser';
import { countAttempt, forgetUsage, type Limit, spend, tooManyAttempts, usage } from './rate-limit';
import { hashSecret } from './secrets';

const seconds = 15 * 60;
const accountKey = (email: string): string => `sign-in:${hashSecret(email)}`;

/** The caller's own count on an account: that of its known browsers, or else that of this address. */
function ownLimit(account: GuessedAccount, headers: RequestHeaders): Limit {
  const who = isKnownBrowser(account, headers) ? 'known' : hashSecret(clientAddress(headers));
  return { key: `${accountKey(account.email)}:${who}`, max: 10, seconds };
}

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
  const own = ownLimit(account, headers);
  if (isKnownBrowser(account, headers)) return countFailure([own], t, check);
  const fromAddress: Limit = { key: `sign-in-from:${hashSecret(clientAddress(headers))}`, max: 100, seconds };
  const onAccount: Limit[] = [own, { key: accountKey(account.email), max: 20, seconds }];
  // Counted only afterwards, since a whole office may be signing in from this address at once.
  const failures = await usage(fromAddress);
  if (failures.used >= fromAddress.max) throw tooManyAttempts(failures, t);
  const passed = await countFailure(onAccount, t, check);
  if (!passed) await spend(fromAddress);
  return passed;
}

/** Strangers' guesses stay counted, or each of the owner's sign-ins would give them more. */
export function forgetOwnGuesses(account: GuessedAccount, headers: RequestHeaders): Promise<void> {
  return forgetUsage(ownLimit(account, headers).key);
}

export function forgetGuesses(email: string): Promise<void> {
  return forgetUsage(accountKey(email));
}
