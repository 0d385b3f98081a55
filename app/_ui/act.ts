import { refresh } from 'next/cache';
import { unstable_rethrow } from 'next/navigation';
import { requireUser } from '@/lib/auth/current-user';
import { log } from '@/lib/config/log';
import { type Translator, translator } from '@/lib/i18n/translator';
import { Refusal } from '@/lib/input/refusal';
import { changeIdOf } from '@/lib/ledger/changes/change-id';
import type { Profile } from '@/lib/ledger/profile';
import type { ActionResult } from './action-result';
import { viewer } from './viewer';

/** What a ledger service returns. The summary becomes a toast, and a `change_id` in the data its Undo. */
interface Outcome<Data> {
  summary?: string;
  data?: Data;
}

/** The body of a server action that needs no user, such as signing in. */
export async function attempt<Data>(work: () => Promise<Outcome<Data>>): Promise<ActionResult<Data>> {
  try {
    const { summary, data } = await work();
    return { ok: true, message: summary, changeId: changeIdOf({ data }), data };
  } catch (error) {
    unstable_rethrow(error);
    if (error instanceof Refusal) {
      const { hint, field } = error.details;
      return { ok: false, code: error.code, message: error.message, hint, field };
    }
    log.error({ err: error }, 'server action failed');
    return { ok: false, code: 'INTERNAL', message: (await viewer()).t('shell.kit.failed') };
  }
}

/** The body of a server action: checks the user, does the work, and redraws the page if it succeeded. */
export function act<Data>(work: (user: Profile, t: Translator) => Promise<Outcome<Data>>): Promise<ActionResult<Data>> {
  return attempt(async () => {
    const user = await requireUser();
    const outcome = await work(user, translator(user));
    refresh();
    return outcome;
  });
}
