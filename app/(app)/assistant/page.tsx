import type { ReactNode } from 'react';
import { titled } from '@/app/_ui/viewer';
import { requireUser } from '@/lib/auth/current-user';
import { config } from '@/lib/config/config';
import { ChatPage } from './chat-page';
import { wordsFor } from './words-for';

export const generateMetadata = titled((t) => t('shell.nav.assistant'));

/** The browser fetches the chat itself, so that Back never shows one as it stood earlier. */
export default async function AssistantPage(): Promise<ReactNode> {
  const user = await requireUser();
  return <ChatPage words={wordsFor(user)} hasModel={config().hasModel} />;
}
