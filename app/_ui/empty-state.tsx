import type { ReactNode } from 'react';
import styles from './empty-state.module.css';

interface EmptyStateProps {
  icon: ReactNode;
  title: ReactNode;
  /** `h1` when the state is the whole page. */
  as?: 'p' | 'h1';
  text?: ReactNode;
  /** The buttons that lead out of it. */
  children?: ReactNode;
}

export function EmptyState({ icon, title, as: Title = 'p', text, children }: EmptyStateProps): ReactNode {
  return (
    <div className={styles.empty}>
      <span className={styles.icon}>{icon}</span>
      <Title className={styles.title}>{title}</Title>
      {text && <p className={styles.text}>{text}</p>}
      {children && <div className={styles.actions}>{children}</div>}
    </div>
  );
}
