'use server';

import { act } from '@/app/_ui/act';
import type { ActionResult } from '@/app/_ui/action-result';
import { createToken, revokeToken } from '@/lib/auth/tokens';
import { fromEntries } from '@/lib/input/parse-input';

export async function createTokenAction(form: FormData): Promise<ActionResult<string>> {
  return act(async (user, t) => ({ data: (await createToken(user.id, fromEntries(form), t)).token }));
}

export async function revokeTokenAction(id: string): Promise<ActionResult> {
  return act(async (user, t) => {
    await revokeToken(user.id, id, t);
    return { summary: t('auth.tokens.revoked') };
  });
}
