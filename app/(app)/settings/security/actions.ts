'use server';

import { headers } from 'next/headers';
import { redirect } from 'next/navigation';
import { renderSVG } from 'uqr';
import { act } from '@/app/_ui/act';
import type { ActionResult } from '@/app/_ui/action-result';
import { database } from '@/db/database';
import { forgetSession, keepSession } from '@/lib/auth/browser-session';
import { changePassword } from '@/lib/auth/change-password';
import { confirmPassword } from '@/lib/auth/credentials';
import { requireSession } from '@/lib/auth/current-user';
import { disconnectIdentity } from '@/lib/auth/identities';
import { goToProvider } from '@/lib/auth/next-auth';
import { endAllSessions, endSession } from '@/lib/auth/sessions';
import {
  beginTwoFactor,
  disableTwoFactor,
  type Enrolment,
  enableTwoFactor,
  renewRecoveryCodes,
} from '@/lib/auth/two-factor';
import { fromEntries } from '@/lib/input/parse-input';
import { Refusal } from '@/lib/input/refusal';

export async function changePasswordAction(form: FormData): Promise<ActionResult> {
  return act(async (user, t) => {
    await keepSession(await changePassword(user.id, fromEntries(form), await headers(), t));
    return { summary: t('auth.security.passwordChanged') };
  });
}

export async function endSessionAction(id: string): Promise<ActionResult> {
  return act(async (user, t) => {
    if (!(await endSession(user.id, id))) throw new Refusal('NOT_FOUND', t('auth.security.sessionGone'));
    return { summary: t('auth.security.sessionEnded') };
  });
}

export async function signOutEverywhere(): Promise<ActionResult> {
  return act(async (user) => {
    await endAllSessions(await database(), user.id);
    await forgetSession();
    redirect('/sign-in');
  });
}

export async function beginTwoFactorAction(form: FormData): Promise<ActionResult<Enrolment & { image: string }>> {
  return act(async (user, t) => {
    const enrolment = await beginTwoFactor(user.id, fromEntries(form), await headers(), t);
    const image = `data:image/svg+xml;base64,${btoa(renderSVG(enrolment.address, { border: 4 }))}`;
    return { data: { ...enrolment, image } };
  });
}

export async function enableTwoFactorAction(form: FormData): Promise<ActionResult<string>> {
  return act(async (_user, t) => ({
    data: (await enableTwoFactor(await requireSession(), fromEntries(form), t)).join('\n'),
  }));
}

export async function renewCodesAction(form: FormData): Promise<ActionResult<string>> {
  return act(async (user, t) => ({
    data: (await renewRecoveryCodes(user.id, fromEntries(form), await headers(), t)).join('\n'),
  }));
}

export async function disableTwoFactorAction(form: FormData): Promise<ActionResult> {
  return act(async (user, t) => {
    await disableTwoFactor(user.id, fromEntries(form), await headers(), t);
    return { summary: t('auth.twoFactor.isOff') };
  });
}

export async function connectProvider(form: FormData): Promise<ActionResult> {
  return act(async (user, t) => {
    await confirmPassword(user.id, fromEntries(form), await headers(), t);
    return goToProvider({ connectTo: user.id, next: '/settings/security' }, t);
  });
}

export async function disconnectProvider(form: FormData): Promise<ActionResult> {
  return act(async (user, t) => {
    await disconnectIdentity(user.id, fromEntries(form), await headers(), t);
    return { summary: t('auth.sso.disconnected') };
  });
}
