import type { ReactNode } from 'react';
import { classNames } from './class-names';
import { FieldGroup } from './field';
import { Link } from './link';
import styles from './segmented.module.css';

interface TabsProps {
  label: string;
  tabs: readonly { href: string; label: ReactNode; current: boolean }[];
}

/** Segments that are links, for views whose choice lives in the URL. */
export function Tabs({ label, tabs }: TabsProps): ReactNode {
  return (
    <nav aria-label={label} className={classNames(styles.track, styles.tabs)}>
      {tabs.map((tab) => (
        <Link
          key={tab.href}
          href={tab.href}
          scroll={false}
          aria-current={tab.current ? 'page' : undefined}
          className={styles.segment}
        >
          {tab.label}
        </Link>
      ))}
    </nav>
  );
}

interface SegmentedFieldProps<Value extends string> {
  label: string;
  hideLabel?: boolean;
  name: string;
  options: readonly { value: Value; label: ReactNode }[];
  defaultValue?: Value;
  onChange?: (value: Value) => void;
}

/** Segments that are radio buttons, for forms. */
export function SegmentedField<Value extends string>(props: SegmentedFieldProps<Value>): ReactNode {
  const { label, hideLabel, name, options, defaultValue, onChange } = props;
  return (
    <FieldGroup {...{ label, hideLabel }}>
      <div className={styles.track}>
        {options.map((option) => (
          <label key={option.value} className={styles.segment}>
            <input
              type="radio"
              name={name}
              value={option.value}
              defaultChecked={option.value === defaultValue}
              onChange={onChange && (() => onChange(option.value))}
              className={styles.radio}
            />
            {option.label}
          </label>
        ))}
      </div>
    </FieldGroup>
  );
}
