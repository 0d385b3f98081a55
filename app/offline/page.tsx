import { CloudOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { buttonClass } from '@/app/_ui/button';
import { ClientMessages } from '@/app/_ui/client-messages';
import { PageFrame } from '@/app/_ui/page-frame';
import { Toaster } from '@/app/_ui/toaster';
import { Notice } from '@/app/_ui/tone';
import { titled, viewer } from '@/app/_ui/viewer';
import { MESSAGES } from '@/lib/i18n/translator';
import { OfflineNotes } from './offline-notes';

export const generateMetadata = titled((t) => t('shell.offline.title'));

/** The service worker keeps this page, so nothing of any user's may be rendered into it. */
export default async function OfflinePage(): Promise<ReactNode> {
  const { t, voice } = await viewer();
  const reopen = (
    <a href="/" className={buttonClass({ small: true })}>
      {t('shell.offline.reopen')}
    </a>
  );
  return (
    <main>
      <PageFrame narrow title={t('shell.offline.title')} actions={reopen}>
        <Notice tone="warning" icon={<CloudOff />}>
          {t('shell.offline.text')}
        </Notice>
        <ClientMessages
          pick={({ shell: { offline, fields }, input: { amount } }) => ({
            shell: { offline, fields },
            input: { amount },
          })}
        >
          <OfflineNotes words={MESSAGES[voice.locale].shell.outbox} />
        </ClientMessages>
      </PageFrame>
      <Toaster />
    </main>
  );
}
