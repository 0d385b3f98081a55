import { ChartPie, Coffee, ListOrdered, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useChat } from '../chat-context';
import styles from './welcome.module.css';

const EXAMPLES = [
  ['spending', ChartPie],
  ['add', Coffee],
  ['largest', ListOrdered],
  ['delete', Trash2],
] as const;

export function Welcome({ onExample }: { onExample: (message: string) => void }): ReactNode {
  const { welcome } = useChat().words;
  return (
    <div data-welcome className={styles.welcome}>
      <h2>{welcome.title}</h2>
      <p>{welcome.lead}</p>
      <ul>
        {EXAMPLES.map(([name, Icon]) => {
          const message = welcome.examples[name];
          return (
            <li key={name}>
              <button type="button" onClick={() => onExample(message)}>
                <Icon />
                {message}
              </button>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
