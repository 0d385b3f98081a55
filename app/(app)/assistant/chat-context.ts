import { createContext, useContext } from 'react';
import { useKit } from '@/app/_ui/kit-context';
import { numberFormat } from '@/lib/i18n/formatters';
import type { ChatSession } from './_state/session';
import type { Failure } from './_state/turn';
import type { Words } from './words-for';

interface Surroundings {
  words: Words;
  session: ChatSession;
}

export const ChatContext = createContext<Surroundings | undefined>(undefined);

export function useChat(): Surroundings {
  const chat = useContext(ChatContext);
  if (!chat) throw new Error('ChatPage provides the chat');
  return chat;
}

/** "Steps (3)", in the reader's digits. */
export function useCounted(): (label: string, count: number) => string {
  const { voice } = useKit();
  return (label, count) => `${label} (${numberFormat(voice, {}).format(count)})`;
}

export function wordFailure({ code, message }: Failure, { failures }: Words): string {
  return message ?? (code === 'CANCELLED' || code === 'TIMEOUT' ? failures[code] : failures.DISCONNECTED);
}
