import { cookies, headers } from 'next/headers';
import { notFound, redirect } from 'next/navigation';
import { cache } from 'react';
import { sessionCookieName } from '@/lib/http/cookies';
import type { Profile } from '@/lib/ledger/profile';
import { findSession, type Session } from './sessions';

/** One query per render, however many components ask. */
export const currentSession = cache(async (): Promise<Session | undefined> => {
  return findSession((await cookies()).get(sessionCookieName(await headers()))?.value);
});

export async function currentUser(): Promise<Profile | undefined> {
  return (await currentSession())?.user;
}

/** For pages and server actions. Anyone who is not signed in is sent to do so. */
export async function requireSession(): Promise<Session> {
  return (await currentSession()) ?? redirect('/sign-in');
}

export async function requireUser(): Promise<Profile> {
  return (await requireSession()).user;
}

export async function requireAdmin(): Promise<Profile> {
  const user = await requireUser();
  return user.role === 'admin' ? user : notFound();
}
