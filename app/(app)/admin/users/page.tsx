import { UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { AuthMessages } from '@/app/_auth/auth-messages';
import { SecretMaker } from '@/app/_auth/secret-maker';
import { Field } from '@/app/_ui/field';
import { PageFrame } from '@/app/_ui/page-frame';
import type { PageWithQuery } from '@/app/_ui/query';
import { Notice } from '@/app/_ui/tone';
import { titled } from '@/app/_ui/viewer';
import { requireAdmin } from '@/lib/auth/current-user';
import { INVITATION_DAYS } from '@/lib/auth/invitations';
import { config } from '@/lib/config/config';
import { translator } from '@/lib/i18n/translator';
import { toStorable } from '@/lib/text/storable';
import { inviteAction } from './actions';
import { InvitationsCard } from './invitations-card';
import { MembersCard } from './members-card';

export const generateMetadata = titled((t) => t('auth.admin.title'));

const querySchema = z.object({
  search: z.string().trim().overwrite(toStorable).catch(''),
  page: z.coerce.number().int().min(1).max(1_000_000).catch(1),
});

export default async function UsersPage({ searchParams }: PageWithQuery): Promise<ReactNode> {
  const admin = await requireAdmin();
  const t = translator(admin);
  const invite = (
    <SecretMaker
      title={t('auth.admin.invite')}
      icon={<UserPlus />}
      action={inviteAction}
      submit={t('auth.admin.makeLink')}
      advice={t('auth.admin.advice', { days: INVITATION_DAYS })}
    >
      <Field
        label={t('auth.admin.note')}
        hint={t('auth.admin.noteHint')}
        name="note"
        maxLength={100}
        autoComplete="off"
        data-autofocus
      />
    </SecretMaker>
  );
  return (
    <AuthMessages>
      <PageFrame narrow title={t('auth.admin.title')} description={t('auth.admin.description')} actions={invite}>
        {config().ALLOW_SIGNUP && <Notice tone="warning">{t('auth.admin.open')}</Notice>}
        <InvitationsCard admin={admin} />
        <MembersCard admin={admin} {...querySchema.parse(await searchParams)} />
      </PageFrame>
    </AuthMessages>
  );
}
