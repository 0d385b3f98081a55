import { Ban, Check, CircleAlert, Clock, LoaderCircle, type LucideIcon, Undo2 } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { Badge, type Tone } from '@/app/_ui/tone';
import { useChat } from '../chat-context';
import type { Words } from '../words-for';
import styles from './card.module.css';

export type CardState = keyof Words['states'];

const LOOKS: Record<CardState, [Tone, LucideIcon]> = {
  running: ['accent', LoaderCircle],
  deciding: ['accent', LoaderCircle],
  waiting: ['warning', Clock],
  done: ['positive', Check],
  failed: ['danger', CircleAlert],
  notRun: ['neutral', Ban],
  unanswered: ['neutral', Ban],
  cancelled: ['neutral', Ban],
  undone: ['neutral', Undo2],
};

export function StateBadge({ state }: { state: CardState }): ReactNode {
  const [tone, Icon] = LOOKS[state];
  return (
    <Badge tone={tone}>
      <Icon className={Icon === LoaderCircle ? styles.spin : undefined} />
      {useChat().words.states[state]}
    </Badge>
  );
}

interface CardProps {
  icon: LucideIcon;
  title: string;
  state: CardState;
  summary?: ReactNode;
  children: ReactNode;
}

export function Card({ icon: Icon, title, state, summary, children }: CardProps): ReactNode {
  const titleId = useId();
  return (
    <fieldset tabIndex={-1} aria-labelledby={titleId} className={styles.card} data-state={state}>
      <div id={titleId} className={styles.head}>
        <Icon />
        <p>{title}</p>
        <StateBadge state={state} />
      </div>
      {summary && <p className={styles.summary}>{summary}</p>}
      {children}
    </fieldset>
  );
}
