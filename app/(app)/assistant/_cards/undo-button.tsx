import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/app/_ui/button';
import { Notice } from '@/app/_ui/tone';
import { useAttempt } from '../use-attempt';
import styles from './card.module.css';

export function UndoButton({ label, undo }: { label: string; undo: () => Promise<void> }): ReactNode {
  const { attempt, pending, problem } = useAttempt();
  const run = async (button: HTMLElement): Promise<void> => {
    // The button goes with the change, so the focus moves to its card, whose name then says that it is undone.
    const holder = button.closest<HTMLElement>('[tabindex]');
    await undo();
    holder?.focus({ preventScroll: true });
  };
  return (
    <>
      <Button
        small
        variant="ghost"
        className={styles.push}
        busy={pending}
        onClick={(click) => attempt(() => run(click.currentTarget))}
      >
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
