import { log } from '@/lib/config/log';
import type { Translator } from '@/lib/i18n/translator';
import { REFUSAL_STATUS, Refusal } from '@/lib/input/refusal';

/** A refusal in the API's error shape. Any other error goes to the log, and the caller gets our own words. */
export function errorResponse(error: unknown, request: Request, t: Translator): Response {
  const { pathname } = new URL(request.url);
  if (!(error instanceof Refusal)) {
    if (!request.signal.aborted) log.error({ err: error, method: request.method, pathname }, 'A request failed');
    return Response.json({ error: { code: 'INTERNAL', message: t('auth.http.internal') } }, { status: 500 });
  }

  const { field, hint, data } = error.details;
  // A program's author needs the field's name. The chat page shows its messages to people, who do not.
  const namesField = field && error.code === 'INVALID_ARGUMENTS' && pathname.startsWith('/api/');
  const message = namesField ? `${field}: ${error.message}` : error.message;
  const headers = new Headers();
  if (error.code === 'UNAUTHENTICATED') headers.set('WWW-Authenticate', 'Bearer');
  if (data?.retry_after) headers.set('Retry-After', String(data.retry_after));
  return Response.json(
    { error: { code: error.code, message, field: field || undefined, hint, data } },
    { status: REFUSAL_STATUS[error.code], headers },
  );
}
