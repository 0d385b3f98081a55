import { readQuery } from '@/lib/http/query';
import { route } from '@/lib/http/route';
import { downloadResponse } from '@/lib/statements/download';
import { exportFile } from '@/lib/statements/export/export-file';

export const maxDuration = 300;

export const GET = route({ accept: 'either' }, async ({ request, user }) =>
  downloadResponse(await exportFile(user.id, readQuery(request))),
);
