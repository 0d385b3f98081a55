import { ArrowDown } from 'lucide-react';
import { type ReactNode, useLayoutEffect } from 'react';
import { Button } from '@/app/_ui/button';
import { classNames } from '@/app/_ui/class-names';
import { Notice } from '@/app/_ui/tone';
import type { Chat } from '../_state/chat';
import { useChat, wordFailure } from '../chat-context';
import { scrolls } from '../scrolls';
import { EarlierButton } from './earlier-button';
import styles from './thread.module.css';
import { groupsOf, TurnGroup } from './turn-group';
import { TurnView } from './turn-view';
import { Typing } from './typing';
import { useFollow } from './use-follow';
import { Welcome } from './welcome';

export function Thread({ chat, onExample }: { chat: Chat; onExample: (message: string) => void }): ReactNode {
  const { words } = useChat();
  const { turns, opening, undone, before } = chat;
  const { scroller, following, toEnd } = useFollow();
  const streaming = turns.at(-1)?.streaming;

  useLayoutEffect(() => {
    if (streaming) toEnd();
  }, [streaming, toEnd]);

  const reload = (
    <Button small onClick={() => window.location.reload()}>
      {words.reply.retry}
    </Button>
  );

  return (
    <div className={styles.frame}>
      <div ref={scroller} className={styles.scroller} {...scrolls(words.messages)}>
        <div className={classNames(styles.list, turns.length === 0 && opening !== 'loading' && styles.empty)}>
          {opening === 'loading' && <Typing label={words.loading} />}
          {typeof opening === 'object' && (
            <Notice tone="danger" action={opening.code !== 'REFUSED' && reload}>
              {wordFailure(opening, words)}
            </Notice>
          )}
          {opening !== 'loading' && turns.length === 0 && <Welcome onExample={onExample} />}
          {turns.length > 0 && <h2 className="visually-hidden">{words.messages}</h2>}
          {before !== null && <EarlierButton scroller={scroller} />}
          {groupsOf(chat).map(([key, group]) => (
            <TurnGroup key={key}>
              {group.map((turn) => (
                <TurnView key={turn.requestId} turn={turn} undone={undone} isLatest={turn === turns.at(-1)} />
              ))}
            </TurnGroup>
          ))}
        </div>
      </div>
      {!following && (
        <Button className={styles.toEnd} label={words.toLatest} onClick={toEnd}>
          <ArrowDown />
        </Button>
      )}
    </div>
  );
}
