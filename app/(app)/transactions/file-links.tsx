import { Download, FileSpreadsheet, FileText, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { Muted, Stack } from '@/app/_ui/arrange';
import { ButtonLink, buttonClass } from '@/app/_ui/button';
import { DialogButton } from '@/app/_ui/dialog';
import { linkTo } from '@/app/_ui/query';
import type { Translator } from '@/lib/i18n/translator';
import type { Filters } from './filters';
import styles from './transactions.module.css';

export function FileLinks({ filters, t }: { filters: Filters; t: Translator }): ReactNode {
  const download = (format: 'csv' | 'xlsx', icon: ReactNode): ReactNode => (
    <a download href={linkTo('/api/v1/export', { format, ...filters })} className={buttonClass({ wide: true })}>
      {icon}
      {t(`shell.transactions.export.${format}`)}
    </a>
  );
  return (
    <>
      <ButtonLink variant="ghost" href="/import" className={styles.folding}>
        <Upload />
        <span>{t('shell.transactions.importShort')}</span>
      </ButtonLink>
      <DialogButton
        variant="ghost"
        className={styles.folding}
        title={t('shell.transactions.export.title')}
        icon={<Download />}
        trigger={<span>{t('shell.transactions.export.title')}</span>}
      >
        <Stack>
          <Muted>{t('shell.transactions.export.text')}</Muted>
          {download('xlsx', <FileSpreadsheet />)}
          {download('csv', <FileText />)}
        </Stack>
      </DialogButton>
    </>
  );
}
