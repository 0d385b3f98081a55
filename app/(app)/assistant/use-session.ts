import { useRouter, useSearchParams } from 'next/navigation';
import { useEffect, useState } from 'react';
import { changeIdOf } from '@/lib/ledger/changes/change-id';
import { ChatSession } from './_state/session';
import { callsOf } from './_state/turn';

export function chatAddress(id: string): string {
  return `/assistant?chat=${id}`;
}

/** The chat that the address names, or a new one. A new saved chat takes its address with its first message. */
export function useSession(): { session: ChatSession; startNew: (temporary: boolean) => void } {
  const router = useRouter();
  const named = useSearchParams().get('chat') || undefined;
  const [session, setSession] = useState(() => new ChatSession(false, named));
  const [lastNamed, setLastNamed] = useState(named);
  if (named !== lastNamed) {
    setLastNamed(named);
    if (named ? named !== session.id : lastNamed === session.id) setSession(new ChatSession(false, named));
  }

  useEffect(() => {
    const close = session.open();
    return () => {
      close();
      // Back would otherwise show the ledger as it stood before this chat changed it.
      const wrote = session.store.chat.turns.flatMap(callsOf).some(changeIdOf);
      if (wrote && window.location.pathname !== '/assistant') router.refresh();
    };
  }, [session, router]);

  const startNew = (temporary: boolean): void => {
    setSession(new ChatSession(temporary));
    if (named) window.history.pushState(null, '', '/assistant');
  };
  return { session, startNew };
}
