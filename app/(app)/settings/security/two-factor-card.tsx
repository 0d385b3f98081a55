'use client';

import Image from 'next/image';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl/react';
import { CodeField, PasswordField } from '@/app/_auth/fields';
import { ShownOnce } from '@/app/_auth/shown-once';
import { Row } from '@/app/_ui/arrange';
import { Card } from '@/app/_ui/card';
import { Dialog, DialogButton } from '@/app/_ui/dialog';
import { Form } from '@/app/_ui/form';
import { Badge } from '@/app/_ui/tone';
import type { Enrolment } from '@/lib/auth/two-factor';
import { beginTwoFactorAction, disableTwoFactorAction, enableTwoFactorAction, renewCodesAction } from './actions';
import styles from './two-factor-card.module.css';

interface TwoFactorCardProps {
  enabled: boolean;
  codesLeft: number;
  hasPassword: boolean;
}

export function TwoFactorCard({ enabled, codesLeft, hasPassword }: TwoFactorCardProps): ReactNode {
  const t = useTranslations('auth.twoFactor');
  const [enrolment, setEnrolment] = useState<Enrolment & { image: string }>();
  const [codes, setCodes] = useState<string>();
  const password = hasPassword && <PasswordField data-autofocus />;

  return (
    <Card
      title={t('title')}
      description={enabled ? t('codesLeft', { count: codesLeft }) : t('description')}
      action={<Badge tone={enabled ? 'positive' : 'neutral'}>{t(enabled ? 'on' : 'off')}</Badge>}
    >
      {enabled ? (
        <Row key="on" justify="end">
          <DialogButton title={t('renew')}>
            <Form action={renewCodesAction} submit={t('next')} onDone={({ data }) => setCodes(data)}>
              <p>{t('renewText')}</p>
              {password}
              <CodeField />
            </Form>
          </DialogButton>
          <DialogButton title={t('title')} trigger={t('turnOff')}>
            <Form action={disableTwoFactorAction} submit={t('turnOff')}>
              {password}
              <CodeField />
            </Form>
          </DialogButton>
        </Row>
      ) : (
        <Row key="off" justify="end">
          <DialogButton title={t('title')} trigger={t('setUp')}>
            <Form action={beginTwoFactorAction} submit={t('next')} onDone={({ data }) => setEnrolment(data)}>
              <p>{t('needApp')}</p>
              {password}
            </Form>
          </DialogButton>
        </Row>
      )}

      {enrolment && (
        <Dialog title={t('title')} onClose={() => setEnrolment(undefined)}>
          <Form action={enableTwoFactorAction} submit={t('turnOn')} onDone={({ data }) => setCodes(data)}>
            <input type="hidden" name="ticket" value={enrolment.ticket} />
            <p>{t('scan')}</p>
            <div className={styles.key}>
              <Image src={enrolment.image} alt={t('qr')} width={196} height={196} />
              <code dir="ltr">{enrolment.secret.replace(/.{4}(?!$)/g, '$& ')}</code>
              <a href={enrolment.address}>{t('openApp')}</a>
            </div>
            <CodeField hint={t('firstCodeHint')} inputMode="numeric" />
          </Form>
        </Dialog>
      )}
      {codes && (
        <Dialog title={t('recoveryCodes')} onClose={() => setCodes(undefined)}>
          <ShownOnce secret={codes}>{t('recoveryAdvice')}</ShownOnce>
        </Dialog>
      )}
    </Card>
  );
}
