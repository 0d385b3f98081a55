import type { ReactNode } from 'react';
import type { Translator } from '@/lib/i18n/translator';
import type { Profile } from '@/lib/ledger/profile';
import styles from './bottom-tabs.module.css';
import { groupsFor, MAIN, MORE } from './destinations';
import { NavLink } from './nav-link';

export function BottomTabs({ user, t }: { user: Profile; t: Translator }): ReactNode {
  const underMore = groupsFor(user.role).flatMap(({ destinations }) => destinations.map(({ href }) => href));
  return (
    <nav aria-label={t('shell.nav.main')} className={styles.tabs}>
      {[...MAIN, MORE].map(({ href, label, Icon }) => (
        <NavLink key={href} href={href} covers={href === MORE.href ? underMore : undefined} className={styles.tab}>
          <span className={styles.icon}>
            <Icon />
          </span>
          {t(`shell.nav.${label}`)}
        </NavLink>
      ))}
    </nav>
  );
}
