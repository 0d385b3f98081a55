import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { Muted } from '@/app/_ui/arrange';
import { Button } from '@/app/_ui/button';
import { Card } from '@/app/_ui/card';
import { Refused } from '@/app/_ui/request';
import { Notice, Progress } from '@/app/_ui/tone';
import type { Outcome } from '@/lib/ledger/operation';
import type { ImportResult } from '@/lib/statements/import/import-file';
import type { ImportInput } from '@/lib/statements/import/prepare-import';
import type { ReadOptions } from '@/lib/statements/read-options';
import styles from './import.module.css';
import { Offers } from './offers';
import { Question } from './question';
import { ReadingOptions } from './reading-options';
import { requestImport } from './requests';
import { RowLists } from './row-lists';
import { Summary } from './summary';
import { usePreview } from './use-preview';

interface ReviewProps {
  file: File;
  account: { id: string; currency: string };
  onBusy: (busy: boolean) => void;
  onDone: (outcome: Outcome<ImportResult>) => void;
}

/** One file on its way into one account: the preview, the user's corrections, and the import. */
export function Review({ file, account, onBusy, onDone }: ReviewProps): ReactNode {
  const t = useTranslations('statements.page');
  const router = useRouter();
  const [input, setInput] = useState<ImportInput>({ account: account.id });
  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set());
  const [progress, setProgress] = useState<number>();
  const [failure, setFailure] = useState<string>();
  const { preview, loading, unreachable } = usePreview(file, input);
  const importing = progress !== undefined;

  // Another sheet or account has its own columns and its own answers.
  const change = (options: ReadOptions): void =>
    setInput({ ...(options.part ? { account: account.id, encoding: input.encoding } : input), ...options });

  if (!preview) {
    return (
      <Card>
        <Muted>{t('reading')}</Muted>
        <Progress label={t('reading')} />
      </Card>
    );
  }
  const { reading, problem } = preview;
  const accepted = reading?.offers.filter(({ key }) => ticked.has(key)) ?? [];
  const added = (reading?.count ?? 0) - accepted.filter(({ kind }) => kind !== 'refund').length;
  const lookalikes = reading?.offers.filter(({ key, kind }) => kind === 'match' && !ticked.has(key)).length ?? 0;

  async function confirm(): Promise<void> {
    setFailure(undefined);
    setProgress(0);
    onBusy(true);
    try {
      onDone(await requestImport(file, { ...input, accepted: accepted.map(({ key }) => key) }, setProgress));
      router.refresh();
    } catch (error) {
      setFailure(error instanceof Refused ? error.message : t('connectionLost'));
      change({});
    } finally {
      setProgress(undefined);
      onBusy(false);
    }
  }

  return (
    <fieldset className={styles.review} disabled={importing} aria-busy={loading}>
      {problem?.question && (
        <Question {...problem} question={problem.question} parts={preview.parts} onAnswer={change} />
      )}
      {problem && !problem.question && (
        <Notice
          tone="danger"
          action={
            unreachable && (
              <Button small onClick={() => change({})}>
                {t('retry')}
              </Button>
            )
          }
        >
          {problem.message}
        </Notice>
      )}
      {reading && <Summary reading={reading} />}
      {reading && <Offers offers={reading.offers} ticked={ticked} onChange={setTicked} />}
      {(preview.parts.length > 0 || input.encoding) && (
        <ReadingOptions preview={preview} chosen={input} currency={account.currency} onChange={change} />
      )}
      {reading && <RowLists reading={reading} />}
      {(failure || (reading && reading.count > 0)) && (
        <div className={styles.confirm}>
          {failure && <Notice tone="danger">{failure}</Notice>}
          {lookalikes > 0 && !importing && (
            <Notice tone="warning">
              <a href="#offers-match">{t('lookalikes', { count: lookalikes })}</a>
            </Notice>
          )}
          {importing && <Progress value={progress || undefined} label={t('importing')} />}
          {reading && reading.count > 0 && (
            <Button variant="primary" wide busy={importing || loading} disabled={loading} onClick={confirm}>
              {importing ? t('importing') : t('confirm', { count: added })}
            </Button>
          )}
        </div>
      )}
    </fieldset>
  );
}
