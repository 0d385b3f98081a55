import type { ComponentProps, ReactNode } from 'react';
import styles from './button.module.css';
import { classNames } from './class-names';
import { Link } from './link';

export interface ButtonLook {
  variant?: 'primary' | 'secondary' | 'ghost' | 'danger';
  small?: boolean;
  wide?: boolean;
  /** Makes it a square, icon-only button with this accessible name. */
  label?: string;
}

export type ButtonProps = ButtonLook & ComponentProps<'button'> & { busy?: boolean };

/** The class of a button, for a plain `<a download>`, `<summary>` or `<label>`. */
export function buttonClass({ variant = 'secondary', small, wide, label }: ButtonLook = {}): string {
  return classNames(
    styles.button,
    styles[variant],
    small && styles.small,
    wide && styles.wide,
    label && styles.iconOnly,
  );
}

export function Button({ variant, small, wide, label, busy, className, ...props }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      aria-busy={busy || undefined}
      className={classNames(buttonClass({ variant, small, wide, label }), className)}
      {...props}
    />
  );
}

export function ButtonLink({
  variant,
  small,
  wide,
  label,
  className,
  ...props
}: ButtonLook & ComponentProps<typeof Link>): ReactNode {
  return (
    <Link
      aria-label={label}
      title={label}
      className={classNames(buttonClass({ variant, small, wide, label }), className)}
      {...props}
    />
  );
}
