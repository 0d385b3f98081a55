import { readBytes } from '@/lib/http/body';
import { route } from '@/lib/http/route';
import { restoreBackup } from '@/lib/statements/backup/restore-backup';
import { writeBackup } from '@/lib/statements/backup/write-backup';
import { downloadResponse } from '@/lib/statements/download';
import { MAX_BACKUP_BYTES } from '@/lib/statements/limits';

export const maxDuration = 300;

export const GET = route({ accept: 'either' }, async ({ user }) => downloadResponse(await writeBackup(user.id)));

/** Cookie only, since a backup holds the settings, and they decide whether a token's writes need approval. */
export const POST = route({ accept: 'cookie' }, async ({ request, user, t }) => {
  const { summary, data } = await restoreBackup(user, await readBytes(request, t, MAX_BACKUP_BYTES));
  return Response.json({ ...data, summary });
});
