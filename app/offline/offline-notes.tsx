'use client';

import { type ReactNode, useEffect, useState } from 'react';
import { useTranslations } from 'use-intl/react';
import { type DeviceOwner, recallOwner } from '@/app/_pwa/device-owner';
import { Outbox } from '@/app/_pwa/outbox';
import { Card } from '@/app/_ui/card';
import { KitProvider, useKit } from '@/app/_ui/kit-context';
import type { Messages } from '@/lib/i18n/translator';
import { NoteForm } from './note-form';

/** The page was stored earlier and for nobody, so the person and the day come from this device. */
export function OfflineNotes({ words }: { words: Messages['shell']['outbox'] }): ReactNode {
  const t = useTranslations('shell.offline');
  const kit = useKit();
  const [owner, setOwner] = useState<DeviceOwner | null>();
  useEffect(() => {
    const read = (): void => setOwner(recallOwner());
    read();
    window.addEventListener('storage', read);
    return () => window.removeEventListener('storage', read);
  }, []);

  if (owner === undefined) return null;
  if (owner === null) return <Card>{t('signedOut')}</Card>;
  return (
    <KitProvider
      key={owner.userId}
      kit={{ ...kit, voice: owner.voice, weekStart: owner.weekStart, timeZone: owner.timeZone }}
    >
      <Card title={t('note')}>
        <NoteForm owner={owner} />
      </Card>
      <Outbox userId={owner.userId} words={words} />
    </KitProvider>
  );
}
