'use client';

import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '@/app/_ui/button';
import { Dialog } from '@/app/_ui/dialog';
import { useKit } from '@/app/_ui/kit-context';
import styles from './add-button.module.css';

interface AddButtonProps {
  title: string;
  /** For an address that asks for the form. It is then tidied, so that a reload does not open the form again. */
  atOnce?: boolean;
  children: ReactNode;
}

/** A page's main button and its form. On a phone it says only "Add", to fit beside the heading. */
export function AddButton({ title, atOnce = false, children }: AddButtonProps): ReactNode {
  const { labels } = useKit();
  const [open, setOpen] = useState(atOnce);

  function close(): void {
    setOpen(false);
    if (atOnce) history.replaceState(null, '', location.pathname);
  }

  return (
    <>
      <Button variant="primary" aria-haspopup="dialog" aria-label={title} onClick={() => setOpen(true)}>
        <Plus />
        <span className={styles.short}>{labels.add}</span>
        <span className={styles.long}>{title}</span>
      </Button>
      {open && (
        <Dialog title={title} onClose={close}>
          {children}
        </Dialog>
      )}
    </>
  );
}
