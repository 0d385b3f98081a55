'use client';

import type { ReactNode } from 'react';
import button from './_ui/button.module.css';
import { classNames } from './_ui/class-names';
import { EmptyState } from './_ui/empty-state';
import { useKit } from './_ui/kit-context';
import { Logo } from './_ui/logo';

/** Every page loads each boundary as a bundle of its own, so this one does without the kit's links and icons. */
export default function ErrorPage({ retry }: { retry: () => void }): ReactNode {
  const { labels } = useKit();
  return (
    <EmptyState as="h1" icon={<Logo size={56} />} title={labels.errorTitle} text={labels.errorText}>
      <button type="button" className={classNames(button.button, button.primary)} onClick={retry}>
        {labels.retry}
      </button>
    </EmptyState>
  );
}
