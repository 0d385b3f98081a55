'use client';

import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { Card } from '@/app/_ui/card';
import { SelectField } from '@/app/_ui/field';
import { useKit } from '@/app/_ui/kit-context';
import { Notice } from '@/app/_ui/tone';
import type { Outcome } from '@/lib/ledger/operation';
import { currencySymbol } from '@/lib/money/format-money';
import type { ImportResult } from '@/lib/statements/import/import-file';
import { Done } from './done';
import { FileDrop } from './file-drop';
import { Review } from './review';

interface ImporterProps {
  accounts: { id: string; name: string; currency: string }[];
  first: string;
  limit: { bytes: number; message: string };
}

export function Importer({ accounts, first, limit }: ImporterProps): ReactNode {
  const t = useTranslations('statements.page');
  const { voice } = useKit();
  const [accountId, setAccountId] = useState(first);
  const [picked, setPicked] = useState<{ file: File; turn: number }>();
  const [busy, setBusy] = useState(false);
  const [done, setDone] = useState<Outcome<ImportResult>>();
  const account = accounts.find(({ id }) => id === accountId);

  if (done) {
    const again = (): void => {
      setDone(undefined);
      setPicked(undefined);
    };
    return <Done outcome={done} onAgain={again} />;
  }
  const tooLarge = picked && picked.file.size > limit.bytes;
  return (
    <>
      <Card>
        <FileDrop
          words={{ label: t('file'), drop: t('drop'), formats: t('formats'), replace: t('replace') }}
          file={picked?.file}
          disabled={busy}
          onPick={(file) => setPicked({ file, turn: (picked?.turn ?? 0) + 1 })}
        />
        <SelectField
          label={t('account')}
          value={accountId}
          disabled={busy}
          options={accounts.map(({ id, name, currency }) => ({
            value: id,
            label: `${name} (${currencySymbol(currency, voice)})`,
          }))}
          onChange={(event) => setAccountId(event.target.value)}
        />
      </Card>
      {tooLarge && <Notice tone="danger">{limit.message}</Notice>}
      {picked && account && !tooLarge && (
        <Review
          key={`${picked.turn} ${account.id}`}
          file={picked.file}
          account={account}
          onBusy={setBusy}
          onDone={setDone}
        />
      )}
    </>
  );
}
