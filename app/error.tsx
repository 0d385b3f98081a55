'use client';

import type { ReactNode } from 'react';
import { useKit } from './_ui/kit-context';
import { PageProblem, wayOutClass } from './_ui/page-problem';

export default function ErrorPage({ retry }: { retry: () => void }): ReactNode {
  const { labels } = useKit();
  return (
    <PageProblem title={labels.errorTitle} text={labels.errorText}>
      <button type="button" className={wayOutClass} onClick={retry}>
        {labels.retry}
      </button>
    </PageProblem>
  );
}
