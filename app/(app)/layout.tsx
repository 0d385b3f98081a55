import type { ReactNode } from 'react';
import { PageSkeleton } from '@/app/_ui/skeleton';
import { Toaster } from '@/app/_ui/toaster';
import { requireUser } from '@/lib/auth/current-user';
import { translator } from '@/lib/i18n/translator';
import { BottomTabs } from './_shell/bottom-tabs';
import styles from './_shell/frame.module.css';
import { Sidebar } from './_shell/sidebar';

export default async function AppLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const user = await requireUser();
  const t = translator(user);
  return (
    <div className={styles.frame}>
      <a href="#content" className={styles.skip}>
        {t('shell.nav.skip')}
      </a>
      <Sidebar user={user} t={t} />
      <main id="content" tabIndex={-1} className={styles.main}>
        {children}
        <div className={styles.loading}>
          <PageSkeleton label={t('shell.kit.loading')} />
        </div>
      </main>
      <BottomTabs user={user} t={t} />
      <Toaster />
    </div>
  );
}
