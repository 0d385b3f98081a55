import type { ReactNode } from 'react';
import styles from './arrange.module.css';
import { classNames } from './class-names';

export function Stack({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.stack}>{children}</div>;
}

/** A wrapping line of buttons or chips. */
export function Row({ justify, children }: { justify?: 'end' | 'between'; children: ReactNode }): ReactNode {
  return <div className={classNames(styles.row, justify && styles[justify])}>{children}</div>;
}

/** Equal columns that fold when there is no room: narrow ones for fields, `wide` ones for cards. */
export function Columns({ wide, children }: { wide?: boolean; children: ReactNode }): ReactNode {
  return <div className={classNames(styles.columns, wide && styles.wide)}>{children}</div>;
}

export function Muted({ children }: { children: ReactNode }): ReactNode {
  return <p className={styles.muted}>{children}</p>;
}
