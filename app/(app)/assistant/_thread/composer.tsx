import { ArrowUp, Square } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { Button } from '@/app/_ui/button';
import { useChat } from '../chat-context';
import styles from './composer.module.css';

interface ComposerProps {
  /** Text to start with, such as a bank message shared from another app. It is never sent by itself. */
  draft: string;
  streaming: boolean;
  disabled: boolean;
  onSend: (message: string) => void;
}

/** Safari ends the composition before it reports the Enter that ended it, and marks that with this key code. */
const IME_KEY_CODE = 229;

function isUserOccupied(): boolean {
  const isElsewhere = document.querySelector('dialog[open], :focus-visible') !== null;
  return isElsewhere || String(getSelection()) !== '';
}

export function Composer({ draft, streaming, disabled, onSend }: ComposerProps): ReactNode {
  const { words, session } = useChat();
  const field = useRef<HTMLTextAreaElement>(null);
  const [tooLong, setTooLong] = useState(false);
  const noteId = useId();
  const hasStreamed = useRef(false);

  useEffect(() => {
    hasStreamed.current ||= streaming;
    if (streaming || disabled) return;
    // Opening a chat on a phone should not raise the keyboard.
    const wanted = hasStreamed.current || matchMedia('(pointer: fine)').matches;
    if (wanted && (session.store.chat.turns.length === 0 || !isUserOccupied())) field.current?.focus();
  }, [streaming, disabled, session]);

  const submit = (textarea: HTMLTextAreaElement): void => {
    const message = textarea.value.trim();
    const isTooLong = [...message].length > words.limit.characters;
    setTooLong(isTooLong);
    textarea.focus();
    if (!message || isTooLong) return;
    textarea.value = '';
    onSend(message);
  };

  const sendOnEnter = (event: KeyboardEvent<HTMLTextAreaElement>): void => {
    if (event.key !== 'Enter' || event.shiftKey) return;
    if (event.nativeEvent.isComposing || event.keyCode === IME_KEY_CODE) return;
    event.preventDefault();
    submit(event.currentTarget);
  };

  return (
    <div className={styles.composer}>
      <div className={styles.box}>
        <textarea
          ref={field}
          rows={1}
          dir="auto"
          enterKeyHint="send"
          defaultValue={draft}
          disabled={streaming || disabled}
          placeholder={words.composer.placeholder}
          aria-label={words.composer.label}
          aria-invalid={tooLong}
          aria-describedby={noteId}
          onKeyDown={sendOnEnter}
        />
        {streaming ? (
          // The second half of a double click on Send would land here.
          <Button key="stop" label={words.composer.stop} onClick={({ detail }) => detail < 2 && session.stop()}>
            <Square className={styles.stop} />
          </Button>
        ) : (
          <Button
            key="send"
            variant="primary"
            label={words.composer.send}
            disabled={disabled}
            onClick={() => field.current && submit(field.current)}
          >
            <ArrowUp />
          </Button>
        )}
      </div>
      <p id={noteId} className={styles.note}>
        {tooLong ? <strong role="alert">{words.limit.passed}</strong> : session.temporary && words.temporary.note}
      </p>
    </div>
  );
}
