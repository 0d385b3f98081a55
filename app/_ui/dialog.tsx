'use client';

import { X } from 'lucide-react';
import { createContext, type ReactNode, useContext, useEffect, useId, useRef, useState } from 'react';
import { Button, type ButtonProps } from './button';
import { classNames } from './class-names';
import styles from './dialog.module.css';
import { useKit } from './kit-context';

const CloseContext = createContext<(() => void) | undefined>(undefined);

export function useCloseDialog(): (() => void) | undefined {
  return useContext(CloseContext);
}

function markModal(): void {
  document.documentElement.toggleAttribute('data-modal', document.querySelector('dialog:modal') !== null);
}

interface DialogProps {
  title: ReactNode;
  onClose: () => void;
  /** Lets a tap outside close it. Leave it off where that would lose what was typed. */
  dismissible?: boolean;
  compact?: boolean;
  children: ReactNode;
}

/** A modal that is open while it is rendered: a sheet on phones. The control marked `data-autofocus` gets the focus. */
export function Dialog({ title, onClose, dismissible, compact, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const { labels } = useKit();
  // Closing the element itself gives the focus back to what opened it.
  const close = (): void => dialog.current?.close();

  useEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    markModal();
    return markModal;
  }, []);

  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      closedby={dismissible ? 'any' : undefined}
      className={classNames(styles.dialog, compact && styles.compact)}
      onClose={(event) => event.target === dialog.current && onClose()}
    >
      <div className={styles.header}>
        <h2 id={titleId} className={styles.title}>
          {title}
        </h2>
        <Button variant="ghost" label={labels.close} onClick={close}>
          <X />
        </Button>
      </div>
      <CloseContext value={close}>{children}</CloseContext>
    </dialog>
  );
}

export type DialogButtonProps = Omit<ButtonProps, 'title' | 'onClick'> & {
  title: ReactNode;
  icon?: ReactNode;
  /** The button's text, where it is not the title. A button with a `label` has none. */
  trigger?: ReactNode;
};

/** A button and the dialog that it opens, for server components. */
export function DialogButton({ title, icon, trigger = title, children, ...button }: DialogButtonProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)} {...button}>
        {icon}
        {!button.label && trigger}
      </Button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}
