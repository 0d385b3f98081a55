import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { ActionButton } from '@/app/_ui/action-button';
import { Muted, Row } from '@/app/_ui/arrange';
import { ButtonLink } from '@/app/_ui/button';
import { Card } from '@/app/_ui/card';
import { Facts } from '@/app/_ui/facts';
import { Badge } from '@/app/_ui/tone';
import { undoAction } from '@/app/_ui/undo-action';
import { dateFormat } from '@/lib/i18n/formatters';
import { translator } from '@/lib/i18n/translator';
import type { ChangeView } from '@/lib/ledger/changes/list-changes';
import type { Profile } from '@/lib/ledger/profile';
import { dayOf } from '../_parts/day-of';
import { ChangedRows } from '../_rows/changed-rows';
import { rowWords } from '../_rows/row-words';

interface ChangeCardProps {
  change: ChangeView;
  user: Profile;
  /** Leads to the change's own page when it has more rows than are shown. */
  linked?: boolean;
}

export function ChangeCard({ change, user, linked }: ChangeCardProps): ReactNode {
  const t = translator(user);
  const { change_id, label, source, rows, row_count, undone } = change;
  const moment = new Date(change.created_at);
  const unseen = row_count - rows.length;
  return (
    <Card
      title={label}
      description={
        <Facts>
          {t(`shell.activity.sources.${source}`)}
          {dayOf(moment, user)}
          {dateFormat(user, { timeStyle: 'short', timeZone: user.time_zone }).format(moment)}
        </Facts>
      }
      action={
        undone ? (
          <Badge>{t('shell.activity.undone')}</Badge>
        ) : (
          <ActionButton small action={undoAction} input={{ change_id }}>
            <Undo2 className="mirror" />
            {t('shell.kit.undo')}
          </ActionButton>
        )
      }
    >
      <ChangedRows rows={rows} words={rowWords(user.locale)} namesEffects />
      {unseen > 0 && (
        <Row justify="between">
          <Muted>{t('shell.activity.more', { count: unseen })}</Muted>
          {linked && (
            <ButtonLink variant="ghost" small href={`/activity/${change_id}`}>
              {t('shell.activity.show')}
            </ButtonLink>
          )}
        </Row>
      )}
    </Card>
  );
}
