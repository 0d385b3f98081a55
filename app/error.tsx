'use client';

import { CloudAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './_ui/button';
import { EmptyState } from './_ui/empty-state';
import { useKit } from './_ui/kit-context';

export default function ErrorPage({ retry }: { retry: () => void }): ReactNode {
  const { labels } = useKit();
  return (
    <EmptyState as="h1" icon={<CloudAlert />} title={labels.errorTitle} text={labels.errorText}>
      <Button variant="primary" onClick={retry}>
        {labels.retry}
      </Button>
    </EmptyState>
  );
}
