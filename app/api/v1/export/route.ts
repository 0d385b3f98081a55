import { route } from '@/lib/http/route';
import { fromEntries } from '@/lib/input/parse-input';
import { downloadResponse } from '@/lib/statements/download';
import { exportFile } from '@/lib/statements/export/export-file';

export const maxDuration = 300;

export const GET = route({ accept: 'either' }, async ({ request, user }) =>
  downloadResponse(await exportFile(user.id, fromEntries(new URL(request.url).searchParams))),
);
