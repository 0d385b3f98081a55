'use client';

import { createContext, type ReactNode, useContext, useRef, useState } from 'react';
import { type ActionFailure, type ActionResult, type ActionSuccess, failureText } from './action-result';
import arrange from './arrange.module.css';
import { Button, type ButtonProps } from './button';
import { useCloseDialog } from './dialog';
import styles from './form.module.css';
import { Notice } from './tone';
import { useAction } from './use-action';

const FormContext = createContext<{ pending: boolean; failure?: ActionFailure }>({ pending: false });

interface FormProps<Data> {
  action: (form: FormData) => Promise<ActionResult<Data>>;
  /** The submit button's text. Leave it out to place a `SubmitButton` yourself. */
  submit?: ReactNode;
  /** Other buttons, across from the submit button. */
  secondary?: ReactNode;
  resetOnDone?: boolean;
  onDone?: (result: ActionSuccess<Data>) => void;
  className?: string;
  children?: ReactNode;
}

/** Keeps what was typed when it fails. When it succeeds it closes the dialog that it is in. */
export function Form<Data>(props: FormProps<Data>): ReactNode {
  const { action, submit, secondary, resetOnDone, onDone, className = arrange.stack, children } = props;
  const form = useRef<HTMLFormElement>(null);
  const [failure, setFailure] = useState<ActionFailure>();
  const { run, pending } = useAction();
  const closeDialog = useCloseDialog();

  function send(data: FormData): void {
    setFailure(undefined);
    run(() => action(data), {
      onDone(result) {
        if (resetOnDone) form.current?.reset();
        closeDialog?.();
        onDone?.(result);
      },
      onFail(refusal) {
        const control = form.current && controlFor(form.current, refusal.field);
        control?.focus();
        setFailure({ ...refusal, field: control?.dataset.name });
      },
    });
  }

  return (
    // `action` catches a submit made before hydration; `onSubmit` avoids React's reset of the fields after it.
    <form
      ref={form}
      className={className}
      action={send}
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        send(new FormData(event.currentTarget, event.nativeEvent.submitter));
      }}
    >
      <FormContext value={{ pending, failure }}>
        {children}
        {failure && !failure.field && <Notice tone="danger">{failureText(failure)}</Notice>}
        {submit && (
          <div className={styles.buttons}>
            {secondary}
            <SubmitButton className={styles.submit}>{submit}</SubmitButton>
          </div>
        )}
      </FormContext>
    </form>
  );
}

/** The labelled control that a refusal's field names: `transactions.0.amount` finds `amount`. */
function controlFor(form: HTMLFormElement, field = ''): HTMLElement | undefined {
  const controls = [...form.querySelectorAll<HTMLElement>('[data-name]')];
  const endings = field.split('.').map((_, index, path) => path.slice(index).join('.'));
  return endings.flatMap((ending) => controls.filter(({ dataset }) => dataset.name === ending))[0];
}

export function SubmitButton(props: ButtonProps): ReactNode {
  return <Button type="submit" variant="primary" busy={useContext(FormContext).pending} {...props} />;
}

/** Beside its field a refusal needs no hint, which is written for callers of the API. */
export function useFieldError(name: string | undefined): string | undefined {
  const { failure } = useContext(FormContext);
  return name && failure?.field === name ? failure.message : undefined;
}
