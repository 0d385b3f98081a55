import type { ReactNode } from 'react';
import { Notice } from '@/app/_ui/tone';
import { unseal } from '@/lib/auth/seal';

/** Why a return from the identity provider was refused. */
export async function SealedNotice({ sealed }: { sealed: unknown }): Promise<ReactNode> {
  const message = typeof sealed === 'string' && (await unseal<string>('sso notice', sealed));
  return message ? <Notice tone="danger">{message}</Notice> : null;
}
