import { CircleCheck } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslations } from 'use-intl';
import { Button, ButtonLink } from '@/app/_ui/button';
import { Card } from '@/app/_ui/card';
import { EmptyState } from '@/app/_ui/empty-state';
import { Facts } from '@/app/_ui/facts';
import { useKit } from '@/app/_ui/kit-context';
import { undoAction } from '@/app/_ui/undo-action';
import { useAction } from '@/app/_ui/use-action';
import type { Outcome } from '@/lib/ledger/operation';
import type { ImportResult } from '@/lib/statements/import/import-file';

export function Done({ outcome, onAgain }: { outcome: Outcome<ImportResult>; onAgain: () => void }): ReactNode {
  const t = useTranslations('statements.page');
  const { labels } = useKit();
  const { run, pending } = useAction();
  const { change_id, matched, duplicates, skipped } = outcome.data;
  const counts = { matched, duplicates, skipped };
  const title = useRef<HTMLOutputElement>(null);
  // The button that had the focus is gone.
  useEffect(() => title.current?.focus(), []);

  const facts = (['matched', 'duplicates', 'skipped'] as const).map(
    (name) => counts[name] > 0 && t(`done.${name}`, { count: counts[name] }),
  );
  return (
    <Card>
      <EmptyState
        icon={<CircleCheck />}
        title={
          <output ref={title} tabIndex={-1}>
            {outcome.summary}
          </output>
        }
        text={<Facts>{facts}</Facts>}
      >
        <ButtonLink variant="primary" href="/transactions">
          {t('done.view')}
        </ButtonLink>
        <Button onClick={onAgain}>{t('done.again')}</Button>
        {change_id !== null && (
          <Button
            variant="ghost"
            busy={pending}
            onClick={() => run(() => undoAction({ change_id }), { onDone: onAgain })}
          >
            {labels.undo}
          </Button>
        )}
      </EmptyState>
    </Card>
  );
}
