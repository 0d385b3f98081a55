import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Muted } from '@/app/_ui/arrange';
import { ButtonLink } from '@/app/_ui/button';
import type { Translator } from '@/lib/i18n/translator';
import styles from './pager.module.css';

interface PagerProps {
  t: Translator;
  previous: string | false;
  next: string | false;
  /** Which part of the list this page is. */
  children?: ReactNode;
}

export function Pager({ t, previous, next, children }: PagerProps): ReactNode {
  if (!previous && !next) return null;
  return (
    <nav aria-label={t('shell.pages.label')} className={styles.pager}>
      <div>
        {previous && (
          <ButtonLink href={previous} rel="prev">
            <ChevronLeft className="mirror" />
            {t('shell.pages.previous')}
          </ButtonLink>
        )}
      </div>
      <Muted>{children}</Muted>
      <div>
        {next && (
          <ButtonLink href={next} rel="next">
            {t('shell.pages.next')}
            <ChevronRight className="mirror" />
          </ButtonLink>
        )}
      </div>
    </nav>
  );
}
