import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Card } from '@/app/_ui/card';
import { IconTile } from '@/app/_ui/icon-tile';
import { List, ListRow } from '@/app/_ui/list';
import { PageFrame } from '@/app/_ui/page-frame';
import { titled } from '@/app/_ui/viewer';
import { requireUser } from '@/lib/auth/current-user';
import { translator } from '@/lib/i18n/translator';
import { groupsFor } from '../_shell/destinations';
import { SignedInAs } from '../_shell/signed-in-as';

export const generateMetadata = titled((t) => t('shell.nav.more'));

export default async function MorePage(): Promise<ReactNode> {
  const user = await requireUser();
  const t = translator(user);
  return (
    <PageFrame narrow title={t('shell.nav.more')}>
      <Card>
        <SignedInAs user={user} t={t} />
      </Card>
      {groupsFor(user.role).map((group) => (
        <Card key={group.label} title={t(`shell.nav.${group.label}`)}>
          <List>
            {group.destinations.map(({ href, label, Icon }) => (
              <ListRow
                key={href}
                href={href}
                icon={<IconTile icon={Icon} />}
                title={t(`shell.nav.${label}`)}
                value={<ChevronRight className="mirror" color="var(--color-control)" />}
              />
            ))}
          </List>
        </Card>
      ))}
    </PageFrame>
  );
}
