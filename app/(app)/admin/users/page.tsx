import { UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { AuthMessages } from '@/app/_auth/auth-messages';
import { dayOf } from '@/app/_auth/day-of';
import { SecretMaker } from '@/app/_auth/secret-maker';
import { ActionButton } from '@/app/_ui/action-button';
import { Muted, Row, Stack } from '@/app/_ui/arrange';
import { ButtonLink } from '@/app/_ui/button';
import { Card } from '@/app/_ui/card';
import { Field } from '@/app/_ui/field';
import { List, ListRow } from '@/app/_ui/list';
import { PageFrame } from '@/app/_ui/page-frame';
import { Notice } from '@/app/_ui/tone';
import { titled } from '@/app/_ui/viewer';
import { requireAdmin } from '@/lib/auth/current-user';
import { INVITATION_DAYS, listInvitations } from '@/lib/auth/invitations';
import { listMembers } from '@/lib/auth/members';
import { config } from '@/lib/config/config';
import { translator } from '@/lib/i18n/translator';
import type { Profile } from '@/lib/ledger/profile';
import { toStorable } from '@/lib/text/storable';
import { inviteAction, withdrawInvitationAction } from './actions';
import { MemberRow } from './member-row';

export const generateMetadata = titled((t) => t('auth.admin.title'));

const querySchema = z.object({
  search: z.string().trim().overwrite(toStorable).catch(''),
  page: z.coerce.number().int().min(1).max(1_000_000).catch(1),
});

async function InvitationsCard({ admin }: { admin: Profile }): Promise<ReactNode> {
  const t = translator(admin);
  const invitations = await listInvitations();
  if (invitations.length === 0) return null;
  return (
    <Card title={t('auth.admin.invitations')}>
      <List label={t('auth.admin.invitations')}>
        {invitations.map(({ id, note, expires_at }) => (
          <ListRow
            key={id}
            title={note ? <span translate="no">{note}</span> : t('auth.signUp.invitation')}
            detail={t('auth.tokens.expires', { date: dayOf(expires_at, admin) })}
            actions={
              <ActionButton small action={withdrawInvitationAction} input={id}>
                {t('auth.admin.withdraw')}
              </ActionButton>
            }
          />
        ))}
      </List>
    </Card>
  );
}

async function MembersCard({
  admin,
  search,
  page,
}: { admin: Profile } & z.infer<typeof querySchema>): Promise<ReactNode> {
  const t = translator(admin);
  const { members, more } = await listMembers(search, page);
  const pageLink = (to: number): string => `/admin/users?${new URLSearchParams({ search, page: String(to) })}`;
  return (
    <Card title={t('auth.admin.accounts')}>
      <Stack>
        {(search || members.length > 10) && (
          <form>
            <Field type="search" name="search" label={t('auth.admin.search')} defaultValue={search} />
          </form>
        )}
        {members.length === 0 && <Muted>{t('auth.admin.nobody')}</Muted>}
        <List label={t('auth.admin.accounts')}>
          {members.map((member) => (
            <MemberRow key={member.id} member={member} admin={admin} />
          ))}
        </List>
        {(more || page > 1) && (
          <Row justify="end">
            {page > 1 && <ButtonLink href={pageLink(page - 1)}>{t('auth.admin.previous')}</ButtonLink>}
            {more && <ButtonLink href={pageLink(page + 1)}>{t('auth.admin.next')}</ButtonLink>}
          </Row>
        )}
      </Stack>
    </Card>
  );
}

export default async function UsersPage(props: { searchParams: Promise<unknown> }): Promise<ReactNode> {
  const admin = await requireAdmin();
  const t = translator(admin);
  const invite = (
    <SecretMaker
      variant="primary"
      title={t('auth.admin.invite')}
      trigger={
        <>
          <UserPlus />
          {t('auth.admin.invite')}
        </>
      }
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
        <MembersCard admin={admin} {...querySchema.parse(await props.searchParams)} />
      </PageFrame>
    </AuthMessages>
  );
}
