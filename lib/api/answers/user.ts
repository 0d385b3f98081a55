import { z } from 'zod';
import { newTokenSchema, type TokenRow } from '@/lib/auth/tokens';
import type { Profile } from '@/lib/ledger/profile';
import { settingsSchema } from '@/lib/ledger/settings';
import { instant } from './values';

export const Settings = z.toZod<Profile>()(
  settingsSchema.required().extend({ id: z.string(), email: z.string(), role: z.enum(['admin', 'member']) }),
);

export const Token = z.toZod<TokenRow>()(
  newTokenSchema.pick({ name: true, scope: true }).extend({
    id: z.string(),
    created_at: instant,
    last_used_at: instant.nullable(),
    expires_at: instant.nullable(),
  }),
);
export const TokenList = z.object({ tokens: Token.array() });
export const NewToken = Token.extend({ token: z.string().describe('Shown only this once') });
