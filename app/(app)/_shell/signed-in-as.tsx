import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/app/_ui/button';
import { signOutAction } from '@/app/(auth)/sign-out-action';
import type { Translator } from '@/lib/i18n/translator';
import type { Profile } from '@/lib/ledger/profile';
import styles from './signed-in-as.module.css';

export function SignedInAs({ user, t }: { user: Profile; t: Translator }): ReactNode {
  return (
    <form action={signOutAction} className={styles.person}>
      <span aria-hidden="true" className={styles.initial}>
        {[...user.name][0]}
      </span>
      <span className={styles.who}>
        <bdi className={styles.name}>{user.name}</bdi>
        <bdi className={styles.email}>{user.email}</bdi>
      </span>
      <Button type="submit" variant="ghost" small label={t('shell.nav.signOut')}>
        <LogOut className="mirror" />
      </Button>
    </form>
  );
}
