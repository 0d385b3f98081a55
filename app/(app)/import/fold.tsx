import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { Card } from '@/app/_ui/card';
import styles from './import.module.css';

interface FoldProps {
  title: string;
  badge?: ReactNode;
  open?: boolean;
  children: ReactNode;
}

export function Fold({ title, badge, open, children }: FoldProps): ReactNode {
  return (
    <Card className={styles.fold}>
      <details open={open}>
        <summary>
          <h2>{title}</h2>
          {badge}
          <ChevronDown />
        </summary>
        <div className={styles.folded}>{children}</div>
      </details>
    </Card>
  );
}
