import type { ReactNode } from 'react';
import { ownerOf } from '@/app/_pwa/owner-of';
import { PwaRuntime } from '@/app/_pwa/pwa-runtime';
import { PageSkeleton } from '@/app/_ui/skeleton';
import { Toaster } from '@/app/_ui/toaster';
import { undoAction } from '@/app/_ui/undo-action';
import { requireUser } from '@/lib/auth/current-user';
import { MESSAGES, translator } from '@/lib/i18n/translator';
import { hasSample } from '@/lib/ledger/sample/sample-data';
import { readLedger } from '@/lib/ledger/session';
import { BottomTabs } from './_shell/bottom-tabs';
import styles from './_shell/frame.module.css';
import { SampleBanner } from './_shell/sample-banner';
import { Sidebar } from './_shell/sidebar';

export default async function AppLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const user = await requireUser();
  const t = translator(user);
  const { owner, sample } = await readLedger(user.id, async (ledger) => ({
    owner: ownerOf(ledger),
    sample: hasSample(ledger),
  }));
  return (
    <div className={styles.frame}>
      <a href="#content" className={styles.skip}>
        {t('shell.nav.skip')}
      </a>
      <Sidebar user={user} t={t} />
      <main id="content" tabIndex={-1} className={styles.main}>
        {sample && <SampleBanner t={t} />}
        <div className={styles.outbox}>
          <PwaRuntime owner={owner} words={MESSAGES[user.locale].shell.outbox} />
        </div>
        {children}
        <div className={styles.loading}>
          <PageSkeleton label={t('shell.kit.loading')} />
        </div>
      </main>
      <BottomTabs user={user} t={t} />
      <Toaster undo={undoAction} />
    </div>
  );
}
