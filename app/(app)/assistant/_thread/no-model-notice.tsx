import { Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { useChat } from '../chat-context';
import styles from './no-model-notice.module.css';

export function NoModelNotice(): ReactNode {
  const { noModel } = useChat().words;
  return (
    <details className={styles.notice}>
      <summary>
        <Unplug />
        <span>
          {noModel.notice} <u>{noModel.how}</u>
        </span>
      </summary>
      <p>{noModel.withKey}</p>
      <code dir="ltr">OPENCODE_API_KEY=…</code>
      <p>{noModel.withServer}</p>
      <code dir="ltr">{'OPENCODE_BASE_URL=http://localhost:11434/v1\nAI_MODEL=…'}</code>
      <p>{noModel.check}</p>
      <code dir="ltr">npm run doctor</code>
    </details>
  );
}
