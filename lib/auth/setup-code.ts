import { createHmac } from 'node:crypto';
import { authSecret } from '@/lib/config/auth-secret';
import { config } from '@/lib/config/config';
import { log } from '@/lib/config/log';
import { isLocalRequest, isPublicHost } from '@/lib/http/network';
import type { RequestHeaders } from '@/lib/http/request-headers';
import { readableCode, sameSecret, tidyCode } from './secrets';

/** Derived from the secret, so that all instances agree on it without storing it. */
function derivedCode(): string {
  return readableCode(createHmac('sha256', authSecret()).update('set-up code').digest());
}

/** Whether a stranger could be the one asking for the first account. */
export function needsSetupCode(headers: RequestHeaders): boolean {
  return isPublicHost() || !isLocalRequest(headers);
}

export function isSetupCode(typed: string): boolean {
  const { SETUP_CODE } = config();
  return SETUP_CODE ? sameSecret(typed.trim(), SETUP_CODE) : sameSecret(tidyCode(typed), tidyCode(derivedCode()));
}

/** Call only while there is no account. A code that the operator chose stays out of the log. */
export function logSetupCode(): void {
  if (config().SETUP_CODE) return;
  const setup_code = derivedCode();
  log.warn({ setup_code }, `The first account needs this set-up code: ${setup_code}`);
}
