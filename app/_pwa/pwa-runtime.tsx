'use client';

import { useRouter } from 'next/navigation';
import { type ReactNode, useEffect } from 'react';
import type { Messages } from '@/lib/i18n/translator';
import { type DeviceOwner, rememberOwner } from './device-owner';
import { watchInstallPrompt } from './install-prompt';
import { Outbox } from './outbox';

interface PwaRuntimeProps {
  owner: DeviceOwner;
  words: Messages['shell']['outbox'];
}

/** Gets this device ready to be offline, and sends what was noted while it was. */
export function PwaRuntime({ owner, words }: PwaRuntimeProps): ReactNode {
  const router = useRouter();
  const language = owner.voice.locale;

  useEffect(() => rememberOwner(owner), [owner]);
  useEffect(() => watchInstallPrompt(), []);
  useEffect(() => {
    if (process.env.NODE_ENV !== 'production') return;
    // Plain HTTP has no service workers. A failed registration is tried again by the next page load.
    navigator.serviceWorker?.register(`/sw.js?language=${language}&build=${process.env.BUILD_STAMP}`).catch(() => {});
  }, [language]);

  return <Outbox userId={owner.userId} words={words} onSent={router.refresh} />;
}
