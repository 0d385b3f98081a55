import type { ReactNode } from 'react';
import { AuthMessages } from '@/app/_auth/auth-messages';
import { ForgetOwner } from '@/app/_pwa/forget-owner';
import { Logo } from '@/app/_ui/logo';
import { viewer } from '@/app/_ui/viewer';
import styles from './_parts/entrance.module.css';
import { LanguageSwitch } from './_parts/language-switch';

export default async function AuthLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const { t } = await viewer();
  return (
    <AuthMessages>
      <ForgetOwner />
      <div className={styles.page}>
        <header className={styles.brand}>
          <Logo size={56} />
          <p className={styles.name}>{t('shell.name')}</p>
          <p className={styles.tagline}>{t('shell.tagline')}</p>
          <LanguageSwitch />
        </header>
        <main className={styles.main}>{children}</main>
      </div>
    </AuthMessages>
  );
}
