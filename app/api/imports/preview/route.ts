import { route } from '@/lib/http/route';
import { parseInput } from '@/lib/input/parse-input';
import { importSchema } from '@/lib/statements/import/prepare-import';
import { previewImport } from '@/lib/statements/import/preview-import';
import { readUpload } from '@/lib/statements/import/read-upload';

export const maxDuration = 300;

export const POST = route({ accept: 'cookie' }, async ({ request, user, t }) => {
  const { bytes, options } = await readUpload(request, t);
  return Response.json(await previewImport(user, bytes, parseInput(importSchema, options, t)));
});
