'use client';

import { History, MessageCircleDashed, SquarePen } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import { lazy, type ReactNode, Suspense, useMemo, useState, useSyncExternalStore } from 'react';
import { Button } from '@/app/_ui/button';
import { Announcer } from './_thread/announcer';
import { Composer } from './_thread/composer';
import { NoModelNotice } from './_thread/no-model-notice';
import { Thread } from './_thread/thread';
import { ChatContext } from './chat-context';
import styles from './chat-page.module.css';
import { chatAddress, useSession } from './use-session';
import type { Words } from './words-for';

const ChatsDialog = lazy(() => import('./_history/chats-dialog'));

export function ChatPage({ words, hasModel }: { words: Words; hasModel: boolean }): ReactNode {
  const { session, startNew } = useSession();
  const { store, temporary } = session;
  const chat = useSyncExternalStore(store.subscribe, store.snapshot, store.snapshot);
  const surroundings = useMemo(() => ({ words, session }), [words, session]);
  const shared = useSearchParams().get('text') ?? '';
  const [listing, setListing] = useState(false);
  const last = chat.turns.at(-1);

  const send = (message: string): void => {
    session.send(message);
    if (!last) window.history.replaceState(null, '', temporary ? '/assistant' : chatAddress(session.id));
  };

  return (
    <ChatContext value={surroundings}>
      <div data-fill className={styles.page}>
        <div className={styles.header}>
          <h1>{words.title}</h1>
          <Button small variant="ghost" aria-haspopup="dialog" onClick={() => setListing(true)}>
            <History />
            <span>{words.history.title}</span>
          </Button>
          <Button small variant="ghost" aria-pressed={temporary} onClick={() => startNew(!temporary)}>
            <MessageCircleDashed />
            <span>{words.temporary.name}</span>
          </Button>
          <Button small onClick={() => startNew(false)}>
            <SquarePen />
            <span>{words.newChat}</span>
          </Button>
        </div>
        {!hasModel && <NoModelNotice />}
        <Thread key={session.id} chat={chat} onExample={send} />
        <Composer
          draft={shared}
          streaming={last?.streaming ?? false}
          disabled={chat.opening === 'loading'}
          onSend={send}
        />
        <Announcer turn={last} />
        <Suspense>
          {listing && <ChatsDialog onClose={() => setListing(false)} onGone={() => startNew(false)} />}
        </Suspense>
      </div>
    </ChatContext>
  );
}
