import { Children, type ReactNode } from 'react';

/** Short facts on one line with dots between. Each keeps its own direction, and empty ones are left out. */
export function Facts({ children }: { children: ReactNode }): ReactNode {
  const facts = Children.toArray(children).filter(Boolean);
  return Children.map(facts, (fact, index) => (
    <>
      {index > 0 && ' · '}
      <bdi suppressHydrationWarning>{fact}</bdi>
    </>
  ));
}
