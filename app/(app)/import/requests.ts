import { Refused, request } from '@/app/_ui/request';
import type { Outcome } from '@/lib/ledger/operation';
import type { ImportEvent, ImportResult } from '@/lib/statements/import/import-file';
import type { ImportInput } from '@/lib/statements/import/prepare-import';
import type { ImportPreview } from '@/lib/statements/import/preview-import';

function send(step: string, file: File, options: object, signal?: AbortSignal): Promise<Response> {
  const body = new FormData();
  body.set('file', file);
  body.set('options', JSON.stringify(options));
  return request(`/api/imports/${step}`, { method: 'POST', body, signal });
}

export async function requestPreview(file: File, input: ImportInput, signal: AbortSignal): Promise<ImportPreview> {
  return (await send('preview', file, input, signal)).json();
}

export async function requestImport(
  file: File,
  input: ImportInput & { accepted: string[] },
  onProgress: (share: number) => void,
): Promise<Outcome<ImportResult>> {
  const reader = (await send('confirm', file, input)).body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
    const lines = (rest + part.value).split('\n');
    rest = lines.pop() ?? '';
    for (const event of lines.map((line): ImportEvent => JSON.parse(line))) {
      if ('error' in event) throw new Refused(event.error.message);
      if ('data' in event) return event;
      onProgress(event.progress);
    }
  }
  throw new Error('The connection ended before the result');
}
