import { readQuery } from '@/lib/http/query';
import { route } from '@/lib/http/route';
import { parseInput } from '@/lib/input/parse-input';
import { Refusal } from '@/lib/input/refusal';
import { importFile } from '@/lib/statements/import/import-file';
import { importSchema } from '@/lib/statements/import/prepare-import';
import { readUpload } from '@/lib/statements/import/read-upload';

export const maxDuration = 300;

export const POST = route({ accept: 'either' }, async ({ request, user, via, t }) => {
  // A file is too large to keep for approval, and the page's preview is that approval.
  if (via === 'token' && user.write_mode === 'ask')
    throw new Refusal('FORBIDDEN', t('statements.import.needsApproval'));
  const input = parseInput(importSchema, readQuery(request), t);
  const { bytes } = await readUpload(request, t);
  return Response.json((await importFile(user, bytes, input)).data);
});
