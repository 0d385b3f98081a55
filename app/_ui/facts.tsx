import { Children, type ReactNode } from 'react';
import styles from './arrange.module.css';

/** Short facts with dots between. Each keeps its own direction and wraps whole, and empty ones are left out. */
export function Facts({ children }: { children: ReactNode }): ReactNode {
  const facts = Children.toArray(children).filter(Boolean);
  return Children.map(facts, (fact, index) => (
    <>
      <span className={styles.fact}>
        <bdi suppressHydrationWarning>{fact}</bdi>
        {index < facts.length - 1 && '\u00a0·'}
      </span>{' '}
    </>
  ));
}
