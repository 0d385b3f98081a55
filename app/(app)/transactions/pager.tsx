import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { rowsLink } from '@/app/_charts/rows-link';
import { Muted } from '@/app/_ui/arrange';
import { ButtonLink } from '@/app/_ui/button';
import type { Translator } from '@/lib/i18n/translator';
import type { Listing } from './load-listing';
import styles from './transactions.module.css';

export function Pager({
  listing: { filters, list, limit, offset },
  t,
}: {
  listing: Listing;
  t: Translator;
}): ReactNode {
  if (offset === 0 && !list.truncated) return null;
  const from = (start: number): string => rowsLink({ ...filters, limit, offset: start > 0 ? start : undefined });
  const shown = { first: offset + 1, last: offset + list.transactions.length, count: list.total_count };
  return (
    <nav aria-label={t('shell.pages.label')} className={styles.pager}>
      <div>
        {offset > 0 && (
          <ButtonLink href={from(offset - limit)} rel="prev">
            <ChevronLeft className="mirror" />
            {t('shell.pages.previous')}
          </ButtonLink>
        )}
      </div>
      <Muted>{t('shell.pages.shown', shown)}</Muted>
      <div>
        {list.truncated && (
          <ButtonLink href={from(offset + limit)} rel="next">
            {t('shell.pages.next')}
            <ChevronRight className="mirror" />
          </ButtonLink>
        )}
      </div>
    </nav>
  );
}
