import { type ReactNode, useEffect, useRef, useState } from 'react';
import { callsOf, type Turn } from '../_state/turn';
import { useChat } from '../chat-context';

/** Long enough to be picked up. After that it would only be a second copy of the reply. */
const HELD_MS = 1000;

function shownText(): string {
  const blocks = document.querySelectorAll('[data-latest] > .md-body :is(p, h3, h4, pre, th, td)');
  return Array.from(blocks, (block) => block.textContent).join('\n');
}

/** Reads a reply to a screen reader once, when it is whole, and as it is shown rather than as Markdown. */
export function Announcer({ turn }: { turn?: Turn }): ReactNode {
  const { words } = useChat();
  const [said, setSaid] = useState('');
  const wasStreaming = useRef(false);
  const streaming = turn?.streaming ?? false;
  const isWaiting = turn !== undefined && callsOf(turn).some((call) => call.state === 'waiting');

  useEffect(() => {
    const ended = wasStreaming.current && !streaming;
    wasStreaming.current = streaming;
    if (!ended) return setSaid(streaming ? words.reply.working : '');
    setSaid(isWaiting ? `${shownText()}\n${words.states.waiting}` : shownText());
    const timer = setTimeout(setSaid, HELD_MS, '');
    return () => clearTimeout(timer);
  }, [streaming, isWaiting, words]);

  return (
    <div aria-live="polite" aria-atomic="true" className="visually-hidden">
      {said}
    </div>
  );
}
