'use client';

import type { ReactNode } from 'react';
import type { ActionResult } from './action-result';
import { Button, type ButtonProps } from './button';
import { useCloseDialog } from './dialog';
import { useAction } from './use-action';

type ActionButtonProps<Input> = Omit<ButtonProps, 'onClick'> & {
  action: (input: Input) => Promise<ActionResult>;
  input: Input;
};

/** Runs a server action on a click, toasts the outcome and closes the dialog that it is in. */
export function ActionButton<Input>({ action, input, ...button }: ActionButtonProps<Input>): ReactNode {
  const { run, pending } = useAction();
  const closeDialog = useCloseDialog();
  // A toast behind an open dialog could not be seen, so a failure closes it too.
  const call = (): Promise<ActionResult> => action(input).finally(closeDialog);
  return <Button busy={pending} onClick={() => run(call)} {...button} />;
}
