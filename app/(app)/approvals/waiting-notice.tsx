import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/app/_ui/button';
import { Notice } from '@/app/_ui/tone';
import { listTokenApprovals } from '@/lib/api/token-approvals';
import { translator } from '@/lib/i18n/translator';
import type { Profile } from '@/lib/ledger/profile';

/** A program's write has no chat to wait in, so the dashboard says that it is there. */
export async function WaitingNotice({ user }: { user: Profile }): Promise<ReactNode> {
  const count = user.write_mode === 'ask' ? (await listTokenApprovals(user.id)).length : 0;
  if (count === 0) return null;
  const t = translator(user);
  const review = (
    <ButtonLink small href="/approvals">
      {t('ledger.approvals.review')}
    </ButtonLink>
  );
  return (
    <Notice icon={<ShieldCheck />} action={review}>
      {t('ledger.approvals.waiting', { count })}
    </Notice>
  );
}
