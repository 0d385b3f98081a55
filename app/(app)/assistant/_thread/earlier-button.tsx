import type { ReactNode, RefObject } from 'react';
import { Button } from '@/app/_ui/button';
import { Notice } from '@/app/_ui/tone';
import { useChat } from '../chat-context';
import { useAttempt } from '../use-attempt';
import styles from './thread.module.css';

/** Adds the page of messages before these, and leaves the reader where they were. */
export function EarlierButton({ scroller }: { scroller: RefObject<HTMLElement | null> }): ReactNode {
  const { words, session } = useChat();
  const { attempt, pending, problem } = useAttempt();

  const load = async (): Promise<void> => {
    const list = scroller.current;
    if (!list) return;
    const fromEnd = list.scrollHeight - list.scrollTop;
    await session.loadEarlier();
    requestAnimationFrame(() => list.scrollTo({ top: list.scrollHeight - fromEnd }));
  };

  return (
    <div className={styles.earlier}>
      <Button small busy={pending} onClick={() => attempt(load)}>
        {words.earlier}
      </Button>
      {problem && <Notice tone="danger">{problem}</Notice>}
    </div>
  );
}
