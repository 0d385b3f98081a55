import { type ReactNode, useEffect, useState } from 'react';
import { classNames } from '@/app/_ui/class-names';
import type { Chat } from '../_state/chat';
import type { Turn } from '../_state/turn';
import styles from './turn-group.module.css';

const GROUP_SIZE = 10;

/** A turn keeps its group when earlier ones are put in front. */
export function groupsOf({ turns, prepended }: Chat): [key: number, turns: Turn[]][] {
  const groups = new Map<number, Turn[]>();
  for (const [index, turn] of turns.entries()) {
    const key = Math.floor((index - prepended) / GROUP_SIZE);
    groups.set(key, [...(groups.get(key) ?? []), turn]);
  }
  return [...groups];
}

/** After its first frame the browser skips whatever of it is out of sight, so a long chat streams like a short one. */
export function TurnGroup({ children }: { children: ReactNode }): ReactNode {
  const [measured, setMeasured] = useState(false);
  useEffect(() => {
    const frame = requestAnimationFrame(() => setMeasured(true));
    return () => cancelAnimationFrame(frame);
  }, []);
  return <div className={classNames(styles.group, measured && styles.measured)}>{children}</div>;
}
