'use client';

import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl/react';
import { Button } from '@/app/_ui/button';
import { Dialog } from '@/app/_ui/dialog';
import styles from './add-transaction.module.css';
import { TransactionForm } from './transaction-form';

/** `atOnce` is for the home-screen shortcut, whose address is then tidied so that a reload does not open it again. */
export function AddTransaction({ atOnce = false }: { atOnce?: boolean }): ReactNode {
  const t = useTranslations('shell.transactions');
  const [open, setOpen] = useState(atOnce);

  function close(): void {
    setOpen(false);
    if (atOnce) history.replaceState(null, '', location.pathname);
  }

  return (
    <>
      <Button variant="primary" aria-haspopup="dialog" aria-label={t('add')} onClick={() => setOpen(true)}>
        <Plus />
        <span className={styles.short}>{t('addShort')}</span>
        <span className={styles.long}>{t('add')}</span>
      </Button>
      {open && (
        <Dialog title={t('add')} onClose={close}>
          <TransactionForm />
        </Dialog>
      )}
    </>
  );
}
