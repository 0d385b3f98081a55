'use client';

import { CircleAlert, CircleCheck, X } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { ActionResult } from './action-result';
import { Button } from './button';
import { useKit } from './kit-context';
import { type Toast, toastEvent } from './toast';
import styles from './toaster.module.css';
import { useAction } from './use-action';

const visibleMs = 10_000;

export function Toaster({ undo }: { undo?: (input: { change_id: number }) => Promise<ActionResult> }): ReactNode {
  const [shown, setShown] = useState<Toast>();
  const { labels } = useKit();
  const { run, pending } = useAction();

  useEffect(() => {
    const show = (event: CustomEvent<Toast>): void => setShown(event.detail);
    window.addEventListener(toastEvent, show);
    return () => window.removeEventListener(toastEvent, show);
  }, []);

  useEffect(() => {
    if (!shown || shown.failed) return;
    // It stays for as long as someone is reaching for its buttons.
    const timer = setInterval(() => {
      if (!document.querySelector(`.${styles.toast}:is(:hover, :focus-within)`)) setShown(undefined);
    }, visibleMs);
    return () => clearInterval(timer);
  }, [shown]);

  const changeId = shown?.changeId;
  return (
    <div role="status" className={styles.region}>
      {shown && (
        <div className={styles.toast}>
          {shown.failed ? <CircleAlert className={styles.failed} /> : <CircleCheck className={styles.done} />}
          <span className={styles.message}>{shown.message}</span>
          {undo && changeId !== undefined && (
            <Button small busy={pending} onClick={() => run(() => undo({ change_id: changeId }))}>
              {labels.undo}
            </Button>
          )}
          <Button small variant="ghost" label={labels.close} onClick={() => setShown(undefined)}>
            <X />
          </Button>
        </div>
      )}
    </div>
  );
}
