import type { ReactNode } from 'react';
import { classNames } from './class-names';
import styles from './tone.module.css';

export type Tone = 'neutral' | 'accent' | 'positive' | 'warning' | 'danger';

export function Badge({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return <span className={classNames(styles.badge, styles[tone])}>{children}</span>;
}

interface NoticeProps {
  tone?: Tone;
  icon?: ReactNode;
  action?: ReactNode;
  children: ReactNode;
}

/** A tinted message in the flow of a page. A `danger` one is announced at once. */
export function Notice({ tone = 'accent', icon, action, children }: NoticeProps): ReactNode {
  return (
    <div role={tone === 'danger' ? 'alert' : undefined} className={classNames(styles.notice, styles[tone])}>
      {icon}
      <div className={styles.noticeText}>{children}</div>
      {action}
    </div>
  );
}

interface ProgressProps {
  /** From 0 to 1; left out while the length of the work is unknown. */
  value?: number;
  label: string;
  tone?: Tone;
}

export function Progress({ value, label, tone = 'accent' }: ProgressProps): ReactNode {
  return <progress className={classNames(styles.progress, styles[tone])} value={value} max={1} aria-label={label} />;
}
