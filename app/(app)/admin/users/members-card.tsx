import type { ReactNode } from 'react';
import { Muted, Stack } from '@/app/_ui/arrange';
import { Card } from '@/app/_ui/card';
import { Field } from '@/app/_ui/field';
import { List } from '@/app/_ui/list';
import { linkTo } from '@/app/_ui/query';
import { listMembers } from '@/lib/auth/members';
import { translator } from '@/lib/i18n/translator';
import type { Profile } from '@/lib/ledger/profile';
import { Pager } from '../../_parts/pager';
import { MemberRow } from './member-row';

export async function MembersCard({
  admin,
  search,
  page,
}: {
  admin: Profile;
  search: string;
  page: number;
}): Promise<ReactNode> {
  const t = translator(admin);
  const { members, more } = await listMembers(search, page);
  const pageLink = (to: number): string => linkTo('/admin/users', { search, page: to });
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
        <Pager t={t} previous={page > 1 && pageLink(page - 1)} next={more && pageLink(page + 1)} />
      </Stack>
    </Card>
  );
}
