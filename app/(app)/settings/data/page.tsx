import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Row } from '@/app/_ui/arrange';
import { buttonClass } from '@/app/_ui/button';
import { Card } from '@/app/_ui/card';
import { DialogButton } from '@/app/_ui/dialog';
import { Field } from '@/app/_ui/field';
import { Form, SubmitButton } from '@/app/_ui/form';
import { Notice } from '@/app/_ui/tone';
import { titled } from '@/app/_ui/viewer';
import { credentialsOf } from '@/lib/auth/credentials';
import { requireUser } from '@/lib/auth/current-user';
import { translator } from '@/lib/i18n/translator';
import { readLedger } from '@/lib/ledger/session';
import { isEmptyLedger } from '@/lib/statements/backup/empty-ledger';
import { deleteMyAccount } from './actions';
import { RestoreForm } from './restore-form';

export const generateMetadata = titled((t) => t('shell.settings.tabs.data'));

function DownloadLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <a href={href} download className={buttonClass()}>
      <Download />
      {children}
    </a>
  );
}

export default async function DataPage(): Promise<ReactNode> {
  const user = await requireUser();
  const t = translator(user);
  const empty = await readLedger(user.id, isEmptyLedger);
  const { password_hash } = await credentialsOf(user.id, t);
  const words = {
    label: t('statements.data.restore.file'),
    drop: t('statements.page.drop'),
    formats: t('statements.data.restore.file'),
    replace: t('statements.page.replace'),
  };
  return (
    <>
      <Card title={t('statements.data.export.title')} description={t('statements.data.export.text')}>
        <Row>
          <DownloadLink href="/api/v1/export?format=xlsx">{t('statements.data.export.xlsx')}</DownloadLink>
          <DownloadLink href="/api/v1/export?format=csv">{t('statements.data.export.csv')}</DownloadLink>
        </Row>
      </Card>
      <Card title={t('statements.data.backup.title')} description={t('statements.data.backup.text')}>
        <Row>
          <DownloadLink href="/api/v1/backup">{t('statements.data.backup.download')}</DownloadLink>
        </Row>
      </Card>
      <Card
        title={t('statements.data.restore.title')}
        description={t(`statements.data.restore.${empty ? 'text' : 'notEmpty'}`)}
      >
        {empty && <RestoreForm words={words} submit={t('statements.data.restore.submit')} />}
      </Card>
      <Card title={t('statements.data.delete.title')} description={t('statements.data.delete.text')}>
        <Row>
          <DialogButton
            variant="danger"
            title={t('statements.data.delete.title')}
            trigger={t('statements.data.delete.title')}
          >
            <Form action={deleteMyAccount}>
              <Notice tone="warning">{t('statements.data.delete.warning')}</Notice>
              {password_hash && (
                <Field
                  required
                  data-autofocus
                  type="password"
                  name="password"
                  autoComplete="current-password"
                  label={t('statements.data.delete.password')}
                />
              )}
              <Row justify="between">
                <DownloadLink href="/api/v1/backup">{t('statements.data.backup.download')}</DownloadLink>
                <SubmitButton variant="danger">{t('statements.data.delete.confirm')}</SubmitButton>
              </Row>
            </Form>
          </DialogButton>
        </Row>
      </Card>
    </>
  );
}
