import type { ReactNode } from 'react';
import { Logo } from '@/app/_ui/logo';
import type { Translator } from '@/lib/i18n/translator';
import type { Profile } from '@/lib/ledger/profile';
import { type Destination, groupsFor, MAIN } from './destinations';
import { NavLink } from './nav-link';
import styles from './sidebar.module.css';
import { SignedInAs } from './signed-in-as';

function Links({ destinations, t }: { destinations: Destination[]; t: Translator }): ReactNode {
  return destinations.map(({ href, label, Icon }) => (
    <NavLink key={href} href={href} className={styles.link}>
      <Icon />
      {t(`shell.nav.${label}`)}
    </NavLink>
  ));
}

export function Sidebar({ user, t }: { user: Profile; t: Translator }): ReactNode {
  return (
    <header className={styles.sidebar}>
      <div className={styles.brand}>
        <Logo />
        {t('shell.name')}
      </div>
      <nav aria-label={t('shell.nav.main')} className={styles.links}>
        <Links destinations={MAIN} t={t} />
        {groupsFor(user.role).map(({ label, destinations }) => (
          <div key={label} className={styles.group}>
            <Links destinations={destinations} t={t} />
          </div>
        ))}
      </nav>
      <SignedInAs user={user} t={t} />
    </header>
  );
}
