import { unstable_rethrow } from 'next/navigation';
import { useRef, useTransition } from 'react';
import { type ActionFailure, type ActionResult, type ActionSuccess, failureText } from './action-result';
import { useKit } from './kit-context';
import { toast } from './toast';

interface Handlers<Data> {
  onDone?: (result: ActionSuccess<Data>) => void;
  /** Without it a failure becomes a toast. */
  onFail?: (failure: ActionFailure) => void;
}

type Run = <Data>(call: () => Promise<ActionResult<Data>>, handlers?: Handlers<Data>) => void;

/** Runs one server action at a time, and reports how it went. */
export function useAction(): { run: Run; pending: boolean } {
  const { labels } = useKit();
  const [pending, startTransition] = useTransition();
  // A double click can arrive before `pending` has rendered.
  const running = useRef(false);

  const run: Run = (call, { onDone, onFail } = {}) => {
    if (running.current) return;
    running.current = true;
    startTransition(async () => {
      const result = await call()
        .catch((error: unknown): ActionFailure => {
          unstable_rethrow(error);
          return { ok: false, code: 'UNREACHABLE', message: labels.unreachable };
        })
        .finally(() => {
          running.current = false;
        });
      if (result.ok) {
        onDone?.(result);
        if (result.message) toast({ message: result.message, changeId: result.changeId });
      } else if (onFail) onFail(result);
      else toast({ message: failureText(result), failed: true });
    });
  };
  return { run, pending };
}
