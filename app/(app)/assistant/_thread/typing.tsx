import type { ReactNode } from 'react';
import styles from './typing.module.css';

export function Typing({ label }: { label?: string }): ReactNode {
  return (
    <p className={styles.typing}>
      <span className={styles.dots} aria-hidden="true">
        <i />
        <i />
        <i />
      </span>
      {label}
    </p>
  );
}
