'use client';

import { X } from 'lucide-react';
import { type ReactNode, useEffect, useState, useSyncExternalStore } from 'react';
import { Muted } from '@/app/_ui/arrange';
import { Button } from '@/app/_ui/button';
import { Card } from '@/app/_ui/card';
import { useKit } from '@/app/_ui/kit-context';
import { Logo } from '@/app/_ui/logo';
import type { Messages } from '@/lib/i18n/translator';
import styles from './install-hint.module.css';
import { installPrompt, watchInstallPrompt } from './install-prompt';

const DISMISSED = 'daftar.install-hint-dismissed';

export function InstallHint({ words }: { words: Messages['shell']['install'] }): ReactNode {
  const { labels } = useKit();
  const offer = useSyncExternalStore(watchInstallPrompt, installPrompt, () => undefined);
  const [shown, setShown] = useState(false);
  useEffect(() => setShown(!localStorage.getItem(DISMISSED)), []);

  function dismiss(): void {
    localStorage.setItem(DISMISSED, 'true');
    setShown(false);
  }

  if (!shown) return null;
  return (
    <div className={styles.hint} data-offered={offer && true}>
      <Card>
        <div className={styles.line}>
          <Logo size={44} />
          <div className={styles.words}>
            <h2 className={styles.title}>{words.title}</h2>
            <Muted>{offer ? words.why : words.how}</Muted>
          </div>
          <Button variant="ghost" small label={labels.close} onClick={dismiss}>
            <X />
          </Button>
        </div>
        {offer && (
          <Button variant="primary" className={styles.install} onClick={() => offer.prompt().finally(dismiss)}>
            {words.install}
          </Button>
        )}
      </Card>
    </div>
  );
}
