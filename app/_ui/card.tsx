import type { ReactNode } from 'react';
import { Muted } from './arrange';
import styles from './card.module.css';
import { classNames } from './class-names';

interface CardProps {
  title?: ReactNode;
  description?: ReactNode;
  action?: ReactNode;
  id?: string;
  className?: string;
  children?: ReactNode;
}

export function Card({ title, description, action, id, className, children }: CardProps): ReactNode {
  return (
    <section id={id} className={classNames(styles.card, className)}>
      {title && (
        <header className={styles.header}>
          <div>
            <h2 className={styles.title}>{title}</h2>
            {description && <Muted>{description}</Muted>}
          </div>
          {action && <div className={styles.action}>{action}</div>}
        </header>
      )}
      {children}
    </section>
  );
}
