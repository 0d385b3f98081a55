import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/app/_ui/button';
import { Notice } from '@/app/_ui/tone';
import { useAttempt } from '../use-attempt';
import styles from './card.module.css';

export function UndoButton({ label, undo }: { label: string; undo: () => Promise<void> }): ReactNode {
  const { attempt, pending, problem } = useAttempt();
  return (
    <>
      <Button small variant="ghost" className={styles.push} busy={pending} onClick={() => attempt(undo)}>
        <Undo2 className="mirror" />
        {label}
      </Button>
      {problem && (
        <div className={styles.problem}>
          <Notice tone="danger">{problem}</Notice>
        </div>
      )}
    </>
  );
}
