import { Repeat } from 'lucide-react';
import type { ReactNode } from 'react';
import { Columns, Muted } from '@/app/_ui/arrange';
import { Card } from '@/app/_ui/card';
import { EmptyState } from '@/app/_ui/empty-state';
import { List } from '@/app/_ui/list';
import { PageFrame } from '@/app/_ui/page-frame';
import { titled } from '@/app/_ui/viewer';
import { requireUser } from '@/lib/auth/current-user';
import { MESSAGES } from '@/lib/i18n/translator';
import { listRecurring } from '@/lib/ledger/recurring/list-recurring';
import { readLedger } from '@/lib/ledger/session';
import { AddButton } from '../_parts/add-button';
import { EditButton } from '../_parts/dialog-parts';
import { choicesOf } from '../_transactions/choices';
import { TransactionsScope } from '../_transactions/transactions-scope';
import { RecurringForm } from './recurring-form';
import { RecurringRow, titleOf, UpcomingList } from './recurring-rows';

export const generateMetadata = titled((t) => t('shell.nav.recurring'));

export default async function RecurringPage(): Promise<ReactNode> {
  const user = await requireUser();
  const { ledger, data } = await readLedger(user.id, async (ledger) => ({ ledger, ...(await listRecurring(ledger)) }));
  const { t } = ledger;
  const words = MESSAGES[user.locale].screens.recurring.form;
  const add = (
    <AddButton title={t('ledger.operations.add_recurring')}>
      <RecurringForm words={words} />
    </AddButton>
  );

  return (
    <TransactionsScope choices={choicesOf(ledger)}>
      <PageFrame title={t('shell.nav.recurring')} actions={add}>
        <Muted>{t('screens.recurring.about')}</Muted>
        {data.recurring.length === 0 ? (
          <Card>
            <EmptyState
              icon={<Repeat />}
              title={t('screens.recurring.empty')}
              text={t('screens.recurring.emptyText')}
            />
          </Card>
        ) : (
          <Columns wide>
            <Card title={t('screens.recurring.items')}>
              <List>
                {data.recurring.map((item) => (
                  <RecurringRow key={item.id} ledger={ledger} item={item}>
                    <EditButton t={t} name={titleOf(ledger, item)}>
                      <RecurringForm words={words} item={item} />
                    </EditButton>
                  </RecurringRow>
                ))}
              </List>
            </Card>
            <Card title={t('screens.recurring.upcoming')}>
              {data.upcoming.length === 0 ? (
                <Muted>{t('screens.recurring.nothingSoon')}</Muted>
              ) : (
                <UpcomingList ledger={ledger} upcoming={data.upcoming} />
              )}
            </Card>
          </Columns>
        )}
      </PageFrame>
    </TransactionsScope>
  );
}
