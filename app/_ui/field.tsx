'use client';

import { ChevronDown } from 'lucide-react';
import { type ComponentProps, type ReactNode, useId, useState } from 'react';
import { groupedEcho } from '@/lib/money/grouped-echo';
import { classNames } from './class-names';
import styles from './field.module.css';
import { useFieldError } from './form';
import { useKit } from './kit-context';

interface Labelled {
  label: string;
  hideLabel?: boolean;
  hint?: ReactNode;
  /** Inside a `Form`, a refusal that names this field shows here by itself. */
  error?: string;
}

type ControlProps = Pick<ComponentProps<'input'>, 'id' | 'name' | 'aria-invalid' | 'aria-describedby'> & {
  'data-name'?: string;
};

interface FrameProps extends Labelled {
  name?: string;
  children: (control: ControlProps) => ReactNode;
}

function Frame({ label, hideLabel, hint, error, name, children }: FrameProps): ReactNode {
  const id = useId();
  const problem = useFieldError(name) ?? error;
  const note = problem ?? hint;
  return (
    <div className={styles.field}>
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : styles.label}>
        {label}
      </label>
      <div className={styles.box}>
        {children({
          id,
          name,
          'data-name': name,
          'aria-invalid': problem ? true : undefined,
          'aria-describedby': note ? `${id}-note` : undefined,
        })}
      </div>
      {note && (
        <p id={`${id}-note`} role={problem ? 'alert' : undefined} className={problem ? styles.error : styles.hint}>
          {note}
        </p>
      )}
    </div>
  );
}

export type FieldProps = Labelled &
  ComponentProps<'input'> & { /** Sits inside the box, at its end. */ end?: ReactNode };

export function Field({ label, hideLabel, hint, error, name, end, className, ...input }: FieldProps): ReactNode {
  return (
    <Frame {...{ label, hideLabel, hint, error, name }}>
      {(control) => (
        <>
          <input {...control} className={classNames(styles.control, className)} {...input} />
          {end}
        </>
      )}
    </Frame>
  );
}

/** Plain text rather than `type="number"`, which refuses Arabic and Persian digits. */
export function AmountField({ unit, hint, ...field }: FieldProps & { unit?: string }): ReactNode {
  const [typed, setTyped] = useState('');
  const echo = groupedEcho(typed, useKit().voice);
  return (
    <Field
      inputMode="decimal"
      autoComplete="off"
      dir={/\p{Script=Arabic}(?<=\p{L})/u.test(typed) ? 'rtl' : 'ltr'}
      className={styles.amount}
      onInput={(event) => setTyped(event.currentTarget.value)}
      hint={
        echo ? (
          <>
            <span className={styles.echo}>
              <bdi dir="ltr">{echo}</bdi> <bdi>{unit}</bdi>
            </span>
            {hint}
          </>
        ) : (
          hint
        )
      }
      end={
        unit && (
          <span className={styles.unit}>
            <bdi>{unit}</bdi>
          </span>
        )
      }
      {...field}
    />
  );
}

/** Several controls under one label. */
export function FieldGroup({
  label,
  hideLabel,
  children,
}: Pick<Labelled, 'label' | 'hideLabel'> & { children: ReactNode }): ReactNode {
  return (
    <fieldset>
      <legend className={hideLabel ? 'visually-hidden' : styles.label}>{label}</legend>
      {children}
    </fieldset>
  );
}

export interface Option {
  value: string;
  label: string;
}

type SelectFieldProps = Labelled & ComponentProps<'select'> & { options?: readonly Option[] };

export function SelectField(props: SelectFieldProps): ReactNode {
  const { label, hideLabel, hint, error, name, options, children, ...select } = props;
  return (
    <Frame {...{ label, hideLabel, hint, error, name }}>
      {(control) => (
        <>
          <select {...control} className={classNames(styles.control, styles.select)} {...select}>
            {children}
            {options?.map((option) => (
              <option key={option.value} value={option.value}>
                {option.label}
              </option>
            ))}
          </select>
          <ChevronDown className={styles.chevron} />
        </>
      )}
    </Frame>
  );
}

export function CheckField(props: { label: ReactNode; hint?: ReactNode } & ComponentProps<'input'>): ReactNode {
  const { label, hint, ...input } = props;
  return (
    <label className={styles.check}>
      <input type="checkbox" value="true" {...input} />
      <span>
        {label}
        {hint && <span className={styles.hint}>{hint}</span>}
      </span>
    </label>
  );
}
