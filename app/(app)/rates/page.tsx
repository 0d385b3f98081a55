import { Coins, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { ActionButton } from '@/app/_ui/action-button';
import { Muted } from '@/app/_ui/arrange';
import { Card } from '@/app/_ui/card';
import { EmptyState } from '@/app/_ui/empty-state';
import { List, ListRow } from '@/app/_ui/list';
import { PageFrame } from '@/app/_ui/page-frame';
import { titled } from '@/app/_ui/viewer';
import { requireUser } from '@/lib/auth/current-user';
import { formatDate } from '@/lib/calendar/format-date';
import { listAccounts } from '@/lib/ledger/accounts/list-accounts';
import { listRates } from '@/lib/ledger/rates/list-rates';
import { readLedger } from '@/lib/ledger/session';
import { currencyName } from '@/lib/money/format-money';
import { AddButton } from '../_parts/add-button';
import { deleteRateAction } from './actions';
import { MissingRates } from './missing-rates';
import { RateForm } from './rate-form';
import { RateText } from './rate-text';

export const generateMetadata = titled((t) => t('shell.nav.rates'));

export default async function RatesPage(): Promise<ReactNode> {
  const user = await requireUser();
  const { ledger, rates, missing } = await readLedger(user.id, async (ledger) => ({
    ledger,
    rates: (await listRates(ledger)).data.rates,
    missing: (await listAccounts(ledger)).data.combined?.missing_rates ?? [],
  }));
  const { t } = ledger;
  const add = (
    <AddButton title={t('screens.rates.add')}>
      <RateForm ledger={ledger} missing={missing} />
    </AddButton>
  );

  return (
    <PageFrame narrow title={t('shell.nav.rates')} actions={add}>
      <Muted>{t('screens.rates.about')}</Muted>
      <MissingRates ledger={ledger} missing={missing} />
      <Card>
        {rates.length === 0 ? (
          <EmptyState icon={<Coins />} title={t('screens.rates.empty')} text={t('screens.rates.emptyText')} />
        ) : (
          <List>
            {rates.map((rate) => {
              const name = currencyName(rate.currency, user);
              const date = formatDate(rate.date, user);
              const label = t('screens.rates.delete', { name, date });
              return (
                <ListRow
                  key={rate.id}
                  title={name}
                  valueDetail={date}
                  actions={
                    <ActionButton variant="ghost" small label={label} action={deleteRateAction} input={rate.id}>
                      <Trash2 />
                    </ActionButton>
                  }
                >
                  <RateText rate={rate} voice={user} />
                </ListRow>
              );
            })}
          </List>
        )}
      </Card>
    </PageFrame>
  );
}
