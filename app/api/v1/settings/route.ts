import { withContract } from '@/lib/api/contract';
import { readJson } from '@/lib/http/body';
import { route } from '@/lib/http/route';
import { settingsSchema, updateSettings } from '@/lib/ledger/settings';

export const GET = withContract(
  { summary: 'Read the settings', gives: 'The user and their settings', cookieOnly: true },
  route({ accept: 'cookie' }, ({ user }) => Response.json(user)),
);

export const PATCH = withContract(
  { summary: 'Change the settings sent', body: settingsSchema, gives: 'The user and their settings', cookieOnly: true },
  route({ accept: 'cookie' }, async ({ request, user, t }) =>
    Response.json(await updateSettings(user.id, await readJson(request, t))),
  ),
);
