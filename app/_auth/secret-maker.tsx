'use client';

import { type ReactNode, useState } from 'react';
import type { ActionResult } from '@/app/_ui/action-result';
import { Dialog, DialogButton, type DialogButtonProps } from '@/app/_ui/dialog';
import { Form } from '@/app/_ui/form';
import { ShownOnce } from './shown-once';

interface SecretMakerProps extends Pick<DialogButtonProps, 'title' | 'icon'> {
  action: (form: FormData) => Promise<ActionResult<string>>;
  submit: string;
  /** What to do with the secret. */
  advice: string;
  children: ReactNode;
}

/** A button, the form that it opens, and then the secret that the form made. */
export function SecretMaker({ action, submit, advice, children, ...button }: SecretMakerProps): ReactNode {
  const [secret, setSecret] = useState<string>();
  return (
    <>
      <DialogButton variant="primary" {...button}>
        <Form action={action} submit={submit} onDone={({ data }) => setSecret(data)}>
          {children}
        </Form>
      </DialogButton>
      {secret && (
        <Dialog title={button.title} onClose={() => setSecret(undefined)}>
          <ShownOnce secret={secret}>{advice}</ShownOnce>
        </Dialog>
      )}
    </>
  );
}
