'use client';

import { Check, Copy } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { useTranslations } from 'use-intl/react';
import { Row, Stack } from '@/app/_ui/arrange';
import { Button } from '@/app/_ui/button';
import { useCloseDialog } from '@/app/_ui/dialog';
import { Notice } from '@/app/_ui/tone';
import styles from './shown-once.module.css';

/** A secret of which the server keeps only a hash, inside a dialog. */
export function ShownOnce({ secret, children }: { secret: string; children: ReactNode }): ReactNode {
  const t = useTranslations('auth.fields');
  const text = useRef<HTMLElement>(null);
  const [copied, setCopied] = useState(false);
  const close = useCloseDialog();

  async function copy(): Promise<void> {
    // Left selected, since a page served over plain HTTP has no clipboard.
    if (text.current) getSelection()?.selectAllChildren(text.current);
    await navigator.clipboard?.writeText(secret).then(
      () => setCopied(true),
      () => setCopied(false),
    );
  }

  return (
    <Stack>
      <Notice tone="warning">{children}</Notice>
      <code ref={text} dir="ltr" translate="no" className={styles.secret}>
        {secret}
      </code>
      <Row justify="end">
        <Button onClick={copy} data-autofocus>
          {copied ? <Check /> : <Copy />}
          <span aria-live="polite">{t(copied ? 'copied' : 'copy')}</span>
        </Button>
        <Button variant="primary" onClick={close}>
          {t('done')}
        </Button>
      </Row>
    </Stack>
  );
}
