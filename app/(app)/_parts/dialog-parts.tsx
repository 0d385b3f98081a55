import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { Muted, Stack } from '@/app/_ui/arrange';
import { DialogButton } from '@/app/_ui/dialog';
import { SubmitButton } from '@/app/_ui/form';
import type { Translator } from '@/lib/i18n/translator';
import styles from './dialog-parts.module.css';

export function EditButton({ t, name, children }: { t: Translator; name: string; children: ReactNode }): ReactNode {
  const title = t('screens.edit', { name });
  return (
    <DialogButton variant="ghost" small label={title} title={title} icon={<Pencil />}>
      <Stack>{children}</Stack>
    </DialogButton>
  );
}

/** It submits its form, so that a refusal shows in the dialog beside the other choices. */
export function DeleteButton({ t }: { t: Translator }): ReactNode {
  return (
    <SubmitButton variant="danger" name="delete" value="true">
      {t('shell.fields.delete')}
    </SubmitButton>
  );
}

/** A rarer choice under a dialog's main form, with what it does. */
export function Aside({ text, children }: { text: string; children: ReactNode }): ReactNode {
  return (
    <div className={styles.aside}>
      <Muted>{text}</Muted>
      {children}
    </div>
  );
}
