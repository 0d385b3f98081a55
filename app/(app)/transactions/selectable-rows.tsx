'use client';

import { ListChecks, Pencil, Trash2, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl/react';
import { Row } from '@/app/_ui/arrange';
import { Button } from '@/app/_ui/button';
import { Card } from '@/app/_ui/card';
import { DialogButton } from '@/app/_ui/dialog';
import { CheckField } from '@/app/_ui/field';
import { useAction } from '@/app/_ui/use-action';
import type { TransactionView } from '@/lib/ledger/transactions/view';
import { deleteSelectionAction } from '../_transactions/actions';
import { TransactionRows } from '../_transactions/transaction-rows';
import type { Filters } from './filters';
import { SelectionForm } from './selection-form';
import styles from './transactions.module.css';

interface SelectableRowsProps {
  rows: TransactionView[];
  /** On all pages. */
  count: number;
  filters: Filters;
}

export function SelectableRows({ rows, count, filters }: SelectableRowsProps): ReactNode {
  const t = useTranslations('shell');
  const { run, pending } = useAction();
  const [ticked, setTicked] = useState<ReadonlySet<number>>();
  const ids = [...(ticked ?? [])];
  const shown = rows.map(({ id }) => id);
  const finish = (): void => setTicked(undefined);
  const tick = (some: number[], on: boolean): void =>
    setTicked(new Set(on ? [...ids, ...some] : ids.filter((id) => !some.includes(id))));

  return (
    <Card>
      <div className={styles.listHead}>
        {ticked ? (
          <CheckField
            label={t('transactions.select.page')}
            checked={shown.every((id) => ticked.has(id))}
            onChange={(event) => tick(shown, event.target.checked)}
          />
        ) : (
          <p role="status">{t('transactions.count', { count })}</p>
        )}
        <Button variant="ghost" small onClick={() => setTicked(ticked ? undefined : new Set())}>
          {ticked ? <X /> : <ListChecks />}
          {t(ticked ? 'transactions.select.cancel' : 'transactions.select.start')}
        </Button>
      </div>
      <TransactionRows
        rows={rows}
        byDay={!filters.sort?.startsWith('amount')}
        account={filters.account}
        selection={ticked && { ids: ticked, toggle: (id) => tick([id], !ticked.has(id)) }}
      />
      {ids.length > 0 && (
        <div data-bottom-bar className={styles.selection}>
          <p role="status">{t('transactions.select.count', { count: ids.length })}</p>
          <Row>
            <DialogButton
              small
              title={t('transactions.select.title', { count: ids.length })}
              icon={<Pencil />}
              trigger={t('transactions.select.change')}
            >
              <SelectionForm ids={ids} onDone={finish} />
            </DialogButton>
            <Button
              variant="danger"
              small
              busy={pending}
              onClick={() => run(() => deleteSelectionAction({ ids }), { onDone: finish })}
            >
              <Trash2 />
              {t('fields.delete')}
            </Button>
          </Row>
        </div>
      )}
    </Card>
  );
}
