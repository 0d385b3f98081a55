import { jsonRoute } from '@/lib/api/rest';
import { settingsSchema, updateSettings } from '@/lib/ledger/settings';

export const GET = jsonRoute(
  { summary: 'Read the settings', gives: 'Settings', cookieOnly: true },
  async ({ user }) => user,
);

export const PATCH = jsonRoute(
  { summary: 'Change the settings sent', body: settingsSchema, gives: 'Settings', cookieOnly: true },
  ({ user }, body) => updateSettings(user.id, body),
);
