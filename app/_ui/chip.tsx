import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Row } from './arrange';
import styles from './chip.module.css';
import { classNames } from './class-names';
import type { Option } from './field';
import { FieldGroup } from './field';
import { Link } from './link';

/** A choice in force. Its link leads to the same view without it. */
export function RemovableChip({ href, text, label }: { href: string; text: string; label: string }): ReactNode {
  return (
    <Link href={href} scroll={false} aria-label={label} className={classNames(styles.chip, styles.active)}>
      <bdi suppressHydrationWarning>{text}</bdi>
      <X />
    </Link>
  );
}

interface ChipsFieldProps {
  label: string;
  name: string;
  options: readonly Option[];
  defaultValue: readonly string[];
}

/** Checkboxes under one name, drawn as chips. */
export function ChipsField({ label, name, options, defaultValue }: ChipsFieldProps): ReactNode {
  return (
    <FieldGroup label={label}>
      <Row>
        {options.map((option) => (
          <label key={option.value} className={styles.chip}>
            <input
              type="checkbox"
              name={name}
              value={option.value}
              defaultChecked={defaultValue.includes(option.value)}
            />
            <Check />
            {option.label}
          </label>
        ))}
      </Row>
    </FieldGroup>
  );
}
