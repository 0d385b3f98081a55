import type { ReactNode } from 'react';
import { classNames } from './class-names';
import { Link } from './link';
import styles from './list.module.css';

/** On a wide screen, `spread` gives the rows' details a column of their own. */
export function List({
  label,
  spread,
  children,
}: {
  label?: string;
  spread?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <ul className={classNames(styles.list, spread && styles.spread)} aria-label={label}>
      {children}
    </ul>
  );
}

interface ListRowProps {
  icon?: ReactNode;
  title: ReactNode;
  detail?: ReactNode;
  /** What the row is worth, at its end. */
  value?: ReactNode;
  valueDetail?: ReactNode;
  /** With `href` or `onClick` the whole row is one target. */
  href?: string;
  onClick?: () => void;
  actions?: ReactNode;
  /** A line under the rest, such as a progress bar. */
  children?: ReactNode;
}

export function ListRow(props: ListRowProps): ReactNode {
  const { icon, detail, value, valueDetail, actions, children } = props;
  return (
    <li className={styles.row}>
      {icon}
      <div className={styles.body}>
        <div className={styles.words}>
          <RowTitle {...props} />
          {detail && <div className={styles.detail}>{detail}</div>}
        </div>
        <div className={styles.value}>
          {value}
          {valueDetail && <span className={styles.detail}>{valueDetail}</span>}
        </div>
        {children && <div className={styles.below}>{children}</div>}
      </div>
      {actions && <div className={styles.controls}>{actions}</div>}
    </li>
  );
}

function RowTitle({ title, href, onClick }: ListRowProps): ReactNode {
  const className = classNames(styles.title, (href || onClick) && styles.opener);
  if (href) {
    return (
      <Link href={href} dir="auto" className={className}>
        {title}
      </Link>
    );
  }
  if (onClick) {
    return (
      <button type="button" onClick={onClick} dir="auto" className={className}>
        {title}
      </button>
    );
  }
  return (
    <span dir="auto" className={className}>
      {title}
    </span>
  );
}
