import type { ReactNode } from 'react';
import { languageTag } from '@/lib/i18n/locales';
import { MESSAGES, type Messages } from '@/lib/i18n/translator';
import { MessagesProvider } from './messages-provider';
import { viewer } from './viewer';

interface ClientMessagesProps {
  /** The messages to send, under their own keys: `({ chat }) => ({ chat })`. */
  pick: (all: Messages) => { [Area in keyof Messages]?: Partial<Messages[Area]> };
  children: ReactNode;
}

/** Lets the client components inside it call `useTranslations`. */
export async function ClientMessages({ pick, children }: ClientMessagesProps): Promise<ReactNode> {
  const { voice, timeZone } = await viewer();
  return (
    <MessagesProvider locale={languageTag(voice)} timeZone={timeZone} messages={pick(MESSAGES[voice.locale])}>
      {children}
    </MessagesProvider>
  );
}
