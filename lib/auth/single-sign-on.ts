import { cookies, headers } from 'next/headers';
import type { Profile as Claims } from 'next-auth';
import type { z } from 'zod';
import { config } from '@/lib/config/config';
import { visitorVoice } from '@/lib/http/visitor-voice';
import { type Translator, translator } from '@/lib/i18n/translator';
import { Refusal } from '@/lib/input/refusal';
import { changeMembership } from './admission';
import { keepSession, setCookie } from './browser-session';
import { credentialsOf } from './credentials';
import { currentUser } from './current-user';
import { emailSchema } from './email';
import { connectIdentity, type Identity, ownerOfIdentity } from './identities';
import { seal, unseal } from './seal';
import { finishSignIn } from './sign-in';
import { type choicesSchema, countSignUp, createAccount, startWithSample } from './sign-up';

const SECONDS = 15 * 60;
const COOKIES = { 'sso intent': 'daftar.sso-intent', 'sso second step': 'daftar.sso-identity' } as const;

/** Why the browser went to the identity provider. */
export interface Intent {
  next?: string;
  /** The signed-in user who asked to connect an identity to their account. */
  connectTo?: string;
  signUp?: { choices: z.infer<typeof choicesSchema>; sample: boolean };
}

/** The provider as settings describe it, if there is one. */
export function identityProvider(): { name: string; issuer: string } | undefined {
  const { OIDC_ISSUER, OIDC_NAME } = config();
  return OIDC_ISSUER ? { name: OIDC_NAME ?? new URL(OIDC_ISSUER).hostname, issuer: OIDC_ISSUER } : undefined;
}

export async function remember(purpose: keyof typeof COOKIES, value: Intent | Identity): Promise<void> {
  await setCookie(COOKIES[purpose], await seal(purpose, value, SECONDS), SECONDS);
}

async function recall<Value>(purpose: keyof typeof COOKIES): Promise<Value | undefined> {
  return unseal<Value>(purpose, (await cookies()).get(COOKIES[purpose])?.value);
}

async function signUpWith(
  identity: Identity,
  claims: Claims,
  signUp: NonNullable<Intent['signUp']>,
  t: Translator,
): Promise<string> {
  const email = emailSchema.safeParse(claims.email).data;
  if (!email || claims.email_verified === false) throw new Refusal('FORBIDDEN', t('auth.sso.noEmail'));
  const name = [...(claims.name?.trim() || email.replace(/@.*/, ''))].slice(0, 50).join('');
  const request = await headers();
  await countSignUp(request, t);
  const userId = await changeMembership(async (db) => {
    const { id } = await createAccount(db, { ...signUp.choices, name, email, password_hash: null }, request, t);
    await db
      .insertInto('identities')
      .values({ user_id: id, ...identity })
      .execute();
    return id;
  }).catch((error: unknown) => {
    const emailTaken = error instanceof Refusal && error.details.field === 'email';
    throw emailTaken ? new Refusal('CONFLICT', t('auth.sso.emailTaken')) : error;
  });
  if (signUp.sample) await startWithSample(userId);
  return userId;
}

async function follow(intent: Intent, identity: Identity, claims: Claims, t: Translator): Promise<string> {
  const { next = '/', connectTo, signUp } = intent;
  if (connectTo) {
    if ((await currentUser())?.id !== connectTo) throw new Refusal('UNAUTHENTICATED', t('auth.http.signInFirst'));
    await connectIdentity(connectTo, identity, t);
    return next;
  }
  const userId = (await ownerOfIdentity(identity)) ?? (signUp && (await signUpWith(identity, claims, signUp, t)));
  if (!userId) throw new Refusal('NOT_FOUND', t('auth.sso.unknown'));

  const { secret } = await finishSignIn(await credentialsOf(userId, t), '', await headers(), t);
  await (secret ? keepSession(secret) : remember('sso second step', identity));
  return secret ? next : `/sign-in/code?${new URLSearchParams({ callbackUrl: next })}`;
}

/** Acts on claims that next-auth has verified, and gives the page to go to. */
export async function returnFromProvider(identity: Identity, claims: Claims): Promise<string> {
  const intent = (await recall<Intent>('sso intent')) ?? {};
  await setCookie(COOKIES['sso intent'], '', 0);
  const t = translator((await currentUser()) ?? visitorVoice(await headers()));
  try {
    return await follow(intent, identity, claims, t);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // Sealed, so that a link cannot make the page say whatever its sender likes.
    const query = new URLSearchParams({ notice: await seal('sso notice', error.message, SECONDS) });
    if (intent.signUp?.choices.invitation) query.set('invitation', intent.signUp.choices.invitation);
    return `${intent.connectTo ? '/settings/security' : intent.signUp ? '/sign-up' : '/sign-in'}?${query}`;
  }
}

/** Single sign-on stands in for the password only: an account with two-factor codes still needs one. */
export async function finishWithCode(code: string, t: Translator): Promise<void> {
  const identity = await recall<Identity>('sso second step');
  // Looked up again, so that an identity removed since the first step opens nothing.
  const userId = identity && (await ownerOfIdentity(identity));
  if (!userId) throw new Refusal('UNAUTHENTICATED', t('auth.sso.failed'));
  const { secret } = await finishSignIn(await credentialsOf(userId, t), code, await headers(), t);
  if (!secret) throw new Refusal('INVALID_ARGUMENTS', t('input.required'), { field: 'code' });
  await setCookie(COOKIES['sso second step'], '', 0);
  await keepSession(secret);
}
