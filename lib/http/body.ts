import type { Translator } from '@/lib/i18n/translator';
import { Refusal } from '@/lib/input/refusal';

export const MEGABYTE = 1024 * 1024;

/** The whole body, or 413 as soon as it is known to pass `limit` bytes. */
export async function readBytes(request: Request, t: Translator, limit: number): Promise<Buffer<ArrayBuffer>> {
  const tooLarge = (): Refusal => new Refusal('TOO_LARGE', t('auth.http.tooLarge', { megabytes: limit / MEGABYTE }));
  if (Number(request.headers.get('content-length')) > limit) throw tooLarge();

  const chunks: Uint8Array[] = [];
  let size = 0;
  // Not cancelled, since that resets the connection before the client has read the refusal.
  for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
    size += chunk.length;
    if (size > limit) throw tooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks, size);
}

const utf8 = new TextDecoder('utf-8', { fatal: true });

export async function readJson(request: Request, t: Translator, limit = MEGABYTE): Promise<unknown> {
  const bytes = await readBytes(request, t, limit);
  try {
    return JSON.parse(utf8.decode(bytes));
  } catch {
    throw new Refusal('INVALID_ARGUMENTS', t('auth.http.notJson'), { hint: t('input.sendObject') });
  }
}
