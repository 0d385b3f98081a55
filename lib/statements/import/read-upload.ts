import { MEGABYTE, readBytes } from '@/lib/http/body';
import type { Translator } from '@/lib/i18n/translator';
import { invalid } from '@/lib/input/refusal';
import { MAX_FILE_BYTES } from '../limits';

export interface Upload {
  bytes: Buffer;
  /** A form's `options` field, which the page fills with JSON. */
  options: unknown;
}

/** The file is the whole body, or the file in a form. */
export async function readUpload(request: Request, t: Translator): Promise<Upload> {
  const type = request.headers.get('content-type') ?? '';
  if (!type.startsWith('multipart/form-data'))
    return { bytes: await readBytes(request, t, MAX_FILE_BYTES), options: {} };
  const body = await readBytes(request, t, MAX_FILE_BYTES + MEGABYTE);
  const form = await new Response(body, { headers: { 'content-type': type } }).formData().catch(() => new FormData());
  const file = [...form.values()].find((value) => typeof value !== 'string');
  if (!file) throw invalid('file', t('input.required'));
  return { bytes: Buffer.from(await file.arrayBuffer()), options: form.get('options') ?? {} };
}
