import type { ReactNode } from 'react';
import styles from './skeleton.module.css';

export function PageSkeleton({ label }: { label: string }): ReactNode {
  return (
    <div role="status" aria-busy="true" aria-label={label} className={styles.skeleton}>
      <div className={styles.title} />
      <div className={styles.short} />
      <div className={styles.tall} />
    </div>
  );
}
