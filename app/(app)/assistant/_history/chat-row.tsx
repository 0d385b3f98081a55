import { Pencil, Trash2 } from 'lucide-react';
import { type MouseEvent, type ReactNode, useId, useState } from 'react';
import { Button } from '@/app/_ui/button';
import { useCloseDialog } from '@/app/_ui/dialog';
import { useKit } from '@/app/_ui/kit-context';
import { request, requestJson } from '@/app/_ui/request';
import { Notice } from '@/app/_ui/tone';
import type { ConversationSummary } from '@/lib/assistant/frames';
import { formatDate } from '@/lib/calendar/format-date';
import { todayIn } from '@/lib/calendar/today';
import { useChat } from '../chat-context';
import { useAttempt } from '../use-attempt';
import { chatAddress } from '../use-session';
import styles from './chats.module.css';

interface ChatRowProps {
  chat: ConversationSummary;
  onRenamed: (chat: ConversationSummary) => void;
  onDeleted: (id: string) => void;
}

const focus = (element: HTMLElement | null): void => element?.focus();

export function ChatRow({ chat: { id, title, updated_at }, onRenamed, onDeleted }: ChatRowProps): ReactNode {
  const { words, session } = useChat();
  const { history } = words;
  const { voice } = useKit();
  const closeDialog = useCloseDialog();
  const { attempt, pending, problem } = useAttempt();
  const [mode, setMode] = useState<'first' | 'renaming' | 'deleting' | 'back'>('first');
  const titleId = useId();
  const path = `/api/v1/conversations/${id}`;

  const open = (event: MouseEvent): void => {
    if (event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    if (id !== session.id) window.history.pushState(null, '', chatAddress(id));
    closeDialog?.();
  };
  const rename = async (form: HTMLFormElement): Promise<void> => {
    onRenamed(await requestJson(path, { method: 'PATCH', json: { title: new FormData(form).get('title') } }));
    setMode('back');
  };
  const remove = async (): Promise<void> => {
    await request(path, { method: 'DELETE' });
    onDeleted(id);
  };
  const modeButton = (next: typeof mode, label: string, icon: ReactNode): ReactNode => (
    <Button small variant="ghost" label={label} aria-describedby={titleId} onClick={() => setMode(next)}>
      {icon}
    </Button>
  );
  const cancel = (
    <Button small variant="ghost" ref={mode === 'deleting' ? focus : undefined} onClick={() => setMode('back')}>
      {history.cancel}
    </Button>
  );

  return (
    <li className={styles.row}>
      {mode === 'renaming' && (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            attempt(() => rename(event.currentTarget));
          }}
        >
          <label className={styles.input}>
            <input
              ref={focus}
              required
              name="title"
              dir="auto"
              maxLength={200}
              defaultValue={title}
              aria-label={history.name}
            />
          </label>
          <Button small type="submit" variant="primary" busy={pending}>
            {history.save}
          </Button>
          {cancel}
        </form>
      )}
      {mode === 'deleting' && (
        <div>
          <p className={styles.question}>
            <bdi>{title}</bdi>
            <small id={titleId}>{history.confirm}</small>
          </p>
          <Button small variant="danger" aria-describedby={titleId} busy={pending} onClick={() => attempt(remove)}>
            {history.delete}
          </Button>
          {cancel}
        </div>
      )}
      {(mode === 'first' || mode === 'back') && (
        <div>
          <a
            ref={mode === 'back' ? focus : undefined}
            href={chatAddress(id)}
            aria-current={id === session.id}
            onClick={open}
          >
            <bdi id={titleId}>{title}</bdi>
            <small>{formatDate(todayIn(words.timeZone, new Date(updated_at)), voice)}</small>
          </a>
          {modeButton('renaming', history.rename, <Pencil />)}
          {modeButton('deleting', history.delete, <Trash2 />)}
        </div>
      )}
      {problem && <Notice tone="danger">{problem}</Notice>}
    </li>
  );
}
