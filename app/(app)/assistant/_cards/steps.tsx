import type { ReactNode } from 'react';
import { numbered } from '../../_rows/numbered';
import { useChat } from '../chat-context';
import { type CardState, StateBadge } from './card';
import styles from './card.module.css';
import { toolLabel } from './tool-looks';

export interface Step {
  name: string;
  state: CardState;
  summary: string;
}

/** What was done, in order and in the reader's language. It stands in for the model's reasoning. */
export function Steps({ steps }: { steps: Step[] }): ReactNode {
  const { words } = useChat();
  return (
    <ol className={styles.steps}>
      {numbered(steps).map(([key, { name, state, summary }]) => (
        <li key={key}>
          <span>{toolLabel(name, words)}</span>
          {state !== 'done' && <StateBadge state={state} />}
          <p className={styles.summary}>{summary}</p>
        </li>
      ))}
    </ol>
  );
}
