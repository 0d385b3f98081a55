import type { ReactNode } from 'react';
import { PageProblem, wayOutClass } from './_ui/page-problem';
import { viewer } from './_ui/viewer';

export default async function NotFound(): Promise<ReactNode> {
  const { t } = await viewer();
  return (
    <main>
      <PageProblem title={t('shell.notFound.title')} text={t('shell.notFound.text')}>
        <a href="/" className={wayOutClass}>
          {t('shell.notFound.home')}
        </a>
      </PageProblem>
    </main>
  );
}
