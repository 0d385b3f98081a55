export interface Fault {
  status: number;
  body: string;
  headers?: Record<string, string>;
}

/** Text that only the provider says, so that a test can check that it never reaches a user. */
export const PROVIDER_WORDS = 'upstream-detail-7f3a';

export function zenError(status: number, type: string, message = PROVIDER_WORDS): Fault {
  return { status, body: JSON.stringify({ type: 'error', error: { type, message } }) };
}

export function openAiError(status: number, code: string, message = PROVIDER_WORDS, param?: string): Fault {
  return { status, body: JSON.stringify({ error: { message, type: 'invalid_request_error', param, code } }) };
}

export const FAULTS = {
  AuthError: zenError(401, 'AuthError'),
  CreditsError: zenError(401, 'CreditsError'),
  MonthlyLimitError: zenError(401, 'MonthlyLimitError'),
  UserLimitError: zenError(402, 'UserLimitError'),
  'bare-402': { status: 402, body: PROVIDER_WORDS },
  ModelError: zenError(401, 'ModelError'),
  model_not_supported: openAiError(400, 'model_not_supported'),
  RegionError: zenError(403, 'RegionError'),
  DataPolicyError: zenError(403, 'DataPolicyError'),
  'bare-403': { status: 403, body: '' },
  'html-403': {
    status: 403,
    body: `<html><h1>${PROVIDER_WORDS}</h1></html>`,
    headers: { 'content-type': 'text/html' },
  },
  GoUsageLimitError: { ...zenError(429, 'GoUsageLimitError'), headers: { 'retry-after': '18000' } },
  RateLimitError: { ...zenError(429, 'RateLimitError'), headers: { 'retry-after': '0' } },
  provider_rate_limit_exceeded: {
    ...openAiError(429, 'provider_rate_limit_exceeded'),
    headers: { 'retry-after': '0' },
  },
  '500': { ...zenError(500, 'error'), headers: { 'retry-after': '0' } },
  '503': { status: 503, body: PROVIDER_WORDS, headers: { 'retry-after': '0' } },
  'html-200': {
    status: 200,
    body: `<html>${PROVIDER_WORDS}</html>`,
    headers: { 'content-type': 'text/html', 'retry-after': '0' },
  },
} satisfies Record<string, Fault>;

export type FaultName = keyof typeof FAULTS;
