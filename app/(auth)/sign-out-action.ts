'use server';

import { redirect } from 'next/navigation';
import { forgetSession, keepLocale } from '@/lib/auth/browser-session';
import { currentSession } from '@/lib/auth/current-user';
import { endSession } from '@/lib/auth/sessions';

export async function signOutAction(): Promise<never> {
  const session = await currentSession();
  if (session) {
    await endSession(session.user.id, session.id);
    await keepLocale(session.user.locale);
  }
  await forgetSession();
  redirect('/sign-in');
}
