import type { ReactNode } from 'react';
import { ButtonLink } from '@/app/_ui/button';
import type { Translator } from '@/lib/i18n/translator';

export function SeeAll({ href, t }: { href: string; t: Translator }): ReactNode {
  return (
    <ButtonLink variant="ghost" small href={href}>
      {t('shell.home.seeAll')}
    </ButtonLink>
  );
}
