'use server';

import { redirect } from 'next/navigation';
import { forgetSession } from '@/lib/auth/browser-session';
import { currentSession } from '@/lib/auth/current-user';
import { endSession } from '@/lib/auth/sessions';

export async function signOutAction(): Promise<never> {
  const session = await currentSession();
  if (session) await endSession(session.user.id, session.id);
  await forgetSession();
  redirect('/sign-in');
}
