'use server';

import { headers } from 'next/headers';
import { redirect } from 'next/navigation';
import { z } from 'zod';
import { attempt } from '@/app/_ui/act';
import type { ActionResult } from '@/app/_ui/action-result';
import { viewer } from '@/app/_ui/viewer';
import { database } from '@/db/database';
import { keepLocale, keepSession } from '@/lib/auth/browser-session';
import { goToProvider } from '@/lib/auth/next-auth';
import { startSession } from '@/lib/auth/sessions';
import { codeSchema, signInWithPassword } from '@/lib/auth/sign-in';
import { choicesSchema, signUp, startWithSample } from '@/lib/auth/sign-up';
import { finishWithCode } from '@/lib/auth/single-sign-on';
import { isTimeZone } from '@/lib/calendar/today';
import { ownPath } from '@/lib/http/origin';
import { fromEntries, parseInput } from '@/lib/input/parse-input';

export async function chooseLanguage(locale: string): Promise<ActionResult> {
  return attempt(async () => {
    await keepLocale(parseInput(choicesSchema.shape.locale, locale, (await viewer()).t));
    return {};
  });
}

/** Returns only with a refusal, or to ask for a two-factor code. */
export async function signInAction(form: FormData): Promise<ActionResult> {
  return attempt(async () => {
    const request = await headers();
    const { secret } = await signInWithPassword(fromEntries(form), request, (await viewer()).t);
    if (!secret) return {};
    await keepSession(secret);
    redirect(ownPath(form.get('next'), request));
  });
}

export async function signInWithProvider(form: FormData): Promise<ActionResult> {
  return attempt(async () => goToProvider({ next: ownPath(form.get('next'), await headers()) }, (await viewer()).t));
}

export async function sendCode(form: FormData): Promise<ActionResult> {
  return attempt(async () => {
    const { t } = await viewer();
    await finishWithCode(parseInput(z.object({ code: codeSchema }), fromEntries(form), t).code, t);
    redirect(ownPath(form.get('next'), await headers()));
  });
}

export async function signUpAction(form: FormData): Promise<ActionResult> {
  return attempt(async () => {
    const { t, voice } = await viewer();
    const { name, email, password, currency, invitation, setup_code, sample, sso } = fromEntries(form);
    // The browser's zone is no field that the user could correct, so one that we do not know is not refused.
    const zone = String(form.get('time_zone'));
    const choices = {
      locale: voice.locale,
      time_zone: isTimeZone(zone) ? zone : 'UTC',
      currency,
      invitation,
      setup_code,
    };
    if (sso)
      return goToProvider({ signUp: { choices: parseInput(choicesSchema, choices, t), sample: Boolean(sample) } }, t);

    const request = await headers();
    const { id } = await signUp({ name, email, password, ...choices }, request, t);
    if (sample) await startWithSample(id);
    await keepSession(await startSession(await database(), id, request.get('user-agent')));
    redirect('/');
  });
}
