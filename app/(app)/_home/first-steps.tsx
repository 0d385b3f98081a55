import { CalendarDays, FileUp, FlaskConical, NotebookPen, Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { ActionButton } from '@/app/_ui/action-button';
import { ButtonLink } from '@/app/_ui/button';
import { Card } from '@/app/_ui/card';
import { EmptyState } from '@/app/_ui/empty-state';
import type { Translator } from '@/lib/i18n/translator';
import { addSampleAction } from '../_shell/sample-actions';

export function FirstSteps({ t }: { t: Translator }): ReactNode {
  return (
    <Card>
      <EmptyState icon={<NotebookPen />} title={t('shell.home.empty')} text={t('shell.transactions.noneText')}>
        <ButtonLink href="/accounts">
          <Wallet />
          {t('shell.home.setBalance')}
        </ButtonLink>
        <ButtonLink href="/settings#money">
          <CalendarDays />
          {t('shell.home.setPayday')}
        </ButtonLink>
        <ButtonLink href="/import">
          <FileUp />
          {t('shell.transactions.import')}
        </ButtonLink>
        <ActionButton action={addSampleAction} input={undefined}>
          <FlaskConical />
          {t('shell.sample.add')}
        </ActionButton>
      </EmptyState>
    </Card>
  );
}
