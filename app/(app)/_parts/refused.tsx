import type { ReactNode } from 'react';
import { ButtonLink } from '@/app/_ui/button';
import { Notice } from '@/app/_ui/tone';
import type { Translator } from '@/lib/i18n/translator';
import { Refusal } from '@/lib/input/refusal';

/** For `.catch`: an address that the ledger refuses is something to show, not a failure of the page. */
export function keepRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  throw error;
}

export function Refused({ t, refusal, reset }: { t: Translator; refusal: Refusal; reset: string }): ReactNode {
  const action = (
    <ButtonLink href={reset} small>
      {t('screens.startOver')}
    </ButtonLink>
  );
  return (
    <Notice tone="danger" action={action}>
      {refusal.message}
    </Notice>
  );
}
