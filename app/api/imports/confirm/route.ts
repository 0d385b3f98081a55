import { after } from 'next/server';
import { z } from 'zod';
import { errorResponse } from '@/lib/http/error-response';
import { route } from '@/lib/http/route';
import { parseInput } from '@/lib/input/parse-input';
import { type ImportEvent, importFile } from '@/lib/statements/import/import-file';
import { importSchema } from '@/lib/statements/import/prepare-import';
import { readUpload } from '@/lib/statements/import/read-upload';
import { MAX_OFFERS } from '@/lib/statements/limits';

export const maxDuration = 300;

const schema = importSchema.extend({ accepted: z.array(z.string().max(60)).max(MAX_OFFERS).default([]) });

/** Answers with one JSON object a line: progress, then the result or an error. Leaving doesn't stop the import. */
export const POST = route({ accept: 'cookie' }, async ({ request, user, t }) => {
  const { bytes, options } = await readUpload(request, t);
  const { accepted, ...input } = parseInput(schema, options, t);
  const { readable, writable } = new TextEncoderStream();
  const writer = writable.getWriter();
  const clientLeft = (): void => {};
  const send = (event: ImportEvent): void => void writer.write(`${JSON.stringify(event)}\n`).catch(clientLeft);

  after(
    importFile(user, bytes, input, { accepted, onProgress: (progress) => send({ progress }) })
      .catch((error: unknown) => errorResponse(error, request, t).json())
      .then(send)
      .finally(() => void writer.close().catch(clientLeft)),
  );
  const headers = {
    'Content-Type': 'application/x-ndjson',
    'Cache-Control': 'no-cache, no-transform',
    'X-Accel-Buffering': 'no',
  };
  return new Response(readable, { headers });
});
