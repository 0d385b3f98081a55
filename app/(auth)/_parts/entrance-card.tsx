import type { ReactNode } from 'react';
import { Muted, Stack } from '@/app/_ui/arrange';
import { Card } from '@/app/_ui/card';
import { Link } from '@/app/_ui/link';
import styles from './entrance.module.css';

interface EntranceCardProps {
  title: string;
  description?: string;
  /** The way to the other form. */
  other?: { question?: string; href: string; label: string };
  children: ReactNode;
}

export function EntranceCard({ title, description, other, children }: EntranceCardProps): ReactNode {
  return (
    <>
      <Card>
        <Stack>
          <div>
            <h1 className={styles.title}>{title}</h1>
            {description && <Muted>{description}</Muted>}
          </div>
          {children}
        </Stack>
      </Card>
      {other && (
        <p className={styles.other}>
          {other.question} <Link href={other.href}>{other.label}</Link>
        </p>
      )}
    </>
  );
}
