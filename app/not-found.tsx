import { Compass } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from './_ui/button';
import { EmptyState } from './_ui/empty-state';
import { viewer } from './_ui/viewer';

export default async function NotFound(): Promise<ReactNode> {
  const { t } = await viewer();
  return (
    <main>
      <EmptyState as="h1" icon={<Compass />} title={t('shell.notFound.title')} text={t('shell.notFound.text')}>
        <ButtonLink variant="primary" href="/">
          {t('shell.notFound.home')}
        </ButtonLink>
      </EmptyState>
    </main>
  );
}
