import type { ReactNode } from 'react';
import { Muted, Row } from './arrange';
import { classNames } from './class-names';
import styles from './page-frame.module.css';

interface PageFrameProps {
  title: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
  narrow?: boolean;
  children: ReactNode;
}

/** A page's gutters, its `h1` and the even spacing between its cards. */
export function PageFrame({ title, description, actions, narrow, children }: PageFrameProps): ReactNode {
  return (
    <div className={classNames(styles.page, narrow && styles.narrow)}>
      <header className={styles.header}>
        <div className={styles.heading}>
          <h1 className={styles.title}>{title}</h1>
          {description && <Muted>{description}</Muted>}
        </div>
        {actions && <Row>{actions}</Row>}
      </header>
      {children}
    </div>
  );
}
