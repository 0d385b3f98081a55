import { APICallError, RetryError } from 'ai';
import type { ErrorCode } from '../frames';

export type ProviderCode = Extract<ErrorCode, `PROVIDER_${string}`>;

/** What went wrong at the provider. It holds none of the provider's prose, which can quote the user's messages. */
export interface Failure {
  code: ProviderCode;
  status?: number;
  /** The provider's name for the error, or the system's, such as `AuthError` or `ECONNREFUSED`. */
  identifier?: string;
  retryAfterSeconds?: number;
}

const BY_IDENTIFIER: [RegExp, ProviderCode][] = [
  [/^(AuthError|invalid_api_key|authentication_error)$/, 'PROVIDER_AUTH'],
  [/^(CreditsError|MonthlyLimitError|UserLimitError|insufficient_quota)$/, 'PROVIDER_FUNDS'],
  [/^(ModelError|model_not_supported|model_not_found)$/, 'PROVIDER_MODEL'],
  [/^(RegionError|DataPolicyError)$/, 'PROVIDER_REFUSED'],
  [/UsageLimitError$/, 'PROVIDER_ALLOWANCE'],
  [/^(RateLimitError|(provider_)?rate_limit_exceeded)$/, 'PROVIDER_BUSY'],
];

const BY_STATUS: Record<number, ProviderCode> = {
  401: 'PROVIDER_AUTH',
  402: 'PROVIDER_FUNDS',
  403: 'PROVIDER_REFUSED',
  404: 'PROVIDER_MODEL',
  408: 'PROVIDER_FAULT',
  429: 'PROVIDER_BUSY',
};

const WORTH_REPEATING: ProviderCode[] = ['PROVIDER_BUSY', 'PROVIDER_FAULT', 'PROVIDER_UNREACHABLE'];
const LONGEST_WAIT_SECONDS = 20;

function secondsUntil(retryAfter: string | null | undefined): number | undefined {
  if (!retryAfter) return undefined;
  const seconds = /^[\d.]+$/.test(retryAfter) ? Number(retryAfter) : (Date.parse(retryAfter) - Date.now()) / 1000;
  return seconds >= 0 && seconds < 366 * 86_400 ? seconds : undefined;
}

/** By type first and status second, since the gateway answers 401 for a bad key, no funds and an unknown model alike. */
export function classify(body: string, status: number, retryAfter?: string | null): Failure {
  const identifiers = Array.from(body.matchAll(/"(?:type|code)"\s*:\s*"(\w{1,60})"/g), ([, name = '']) => name);
  const failure = { status, retryAfterSeconds: secondsUntil(retryAfter) };
  for (const [pattern, code] of BY_IDENTIFIER) {
    const identifier = identifiers.find((name) => pattern.test(name));
    if (identifier) return { ...failure, code, identifier };
  }
  const code = BY_STATUS[status] ?? (status >= 400 && status < 500 ? 'PROVIDER_REQUEST' : 'PROVIDER_FAULT');
  return { ...failure, code, identifier: identifiers.at(-1) };
}

/** A failure as the SDK's own error, so that the SDK repeats those requests, and only those, that are worth it. */
export function callError(failure: Failure): APICallError {
  const wait = failure.retryAfterSeconds;
  return new APICallError({
    message: failure.code,
    url: '',
    requestBodyValues: undefined,
    isRetryable: WORTH_REPEATING.includes(failure.code) && (wait ?? 0) <= LONGEST_WAIT_SECONDS,
    responseHeaders: wait === undefined ? undefined : { 'retry-after': String(wait) },
    data: failure,
  });
}

/** The failure behind an error that the SDK reports, or undefined if the fault is not the provider's. */
export function failureBehind(error: unknown): Failure | undefined {
  if (RetryError.isInstance(error)) return failureBehind(error.lastError);
  return APICallError.isInstance(error) ? (error.data as Failure | undefined) : undefined;
}
