import type { ComponentProps, ReactNode } from 'react';
import { Amount } from '@/app/_ui/amount';
import styles from './figures.module.css';

/** The headline amounts above a chart or a list. */
export function Figures({ children }: { children: ReactNode }): ReactNode {
  return <dl className={styles.figures}>{children}</dl>;
}

type FigureProps = ComponentProps<typeof Amount> & { label: ReactNode; children?: ReactNode };

export function Figure({ label, children, size = 'large', ...amount }: FigureProps): ReactNode {
  return (
    <div>
      <dt>{label}</dt>
      <dd>
        <Amount size={size} {...amount} />
        {children}
      </dd>
    </div>
  );
}
