import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/app/_ui/button';
import { Notice } from '@/app/_ui/tone';
import { Refusal } from '@/lib/input/refusal';

/** For `.catch`: an address that the ledger refuses is something to show, not a failure of the page. */
export function keepRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  throw error;
}

/** For `.catch`: an id in the address that is malformed, unknown or another user's is a missing page. */
export function refusedAsMissing(error: unknown): never {
  if (error instanceof Refusal) notFound();
  throw error;
}

export function RefusedAddress({ refusal, href, label }: { refusal: Refusal; href: string; label: string }): ReactNode {
  return (
    <Notice
      tone="danger"
      action={
        <ButtonLink href={href} small>
          {label}
        </ButtonLink>
      }
    >
      {refusal.message}
    </Notice>
  );
}
