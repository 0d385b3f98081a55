'use server';

import { headers } from 'next/headers';
import { act } from '@/app/_ui/act';
import type { ActionResult } from '@/app/_ui/action-result';
import { checkAdmin } from '@/lib/auth/check-admin';
import { createInvitation, revokeInvitation } from '@/lib/auth/invitations';
import { changeMember, type MemberChange } from '@/lib/auth/members';
import { publicOrigin } from '@/lib/http/origin';
import { fromEntries } from '@/lib/input/parse-input';

export async function inviteAction(form: FormData): Promise<ActionResult<string>> {
  return act(async (user, t) => {
    checkAdmin(user, t);
    const code = await createInvitation(user.id, fromEntries(form), t);
    return { data: `${publicOrigin(await headers())}/sign-up?invitation=${code}` };
  });
}

export async function withdrawInvitationAction(id: string): Promise<ActionResult> {
  return act(async (user, t) => {
    checkAdmin(user, t);
    await revokeInvitation(id, t);
    return { summary: t('auth.admin.withdrawn') };
  });
}

export async function changeMemberAction(input: MemberChange): Promise<ActionResult> {
  return act(async (user, t) => {
    await changeMember(user.id, input, t);
    return { summary: t(`auth.admin.done.${input.change}`) };
  });
}
