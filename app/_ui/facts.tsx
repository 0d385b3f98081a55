import { Children, type ReactNode } from 'react';
import styles from './facts.module.css';

/** Short facts on a line. Each keeps its own direction and wraps whole, and empty ones are left out. */
export function Facts({ children }: { children: ReactNode }): ReactNode {
  return Children.map(Children.toArray(children).filter(Boolean), (fact) => (
    <>
      <span className={styles.fact}>
        <bdi suppressHydrationWarning>{fact}</bdi>
      </span>{' '}
    </>
  ));
}
