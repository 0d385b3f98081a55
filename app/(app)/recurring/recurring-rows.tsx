import type { ReactNode } from 'react';
import { Muted } from '@/app/_ui/arrange';
import { CategoryIcon } from '@/app/_ui/category-icon';
import { Facts } from '@/app/_ui/facts';
import { List, ListRow } from '@/app/_ui/list';
import { formatDate } from '@/lib/calendar/format-date';
import { daysBetween } from '@/lib/calendar/iso-date';
import { formatList } from '@/lib/i18n/formatters';
import type { Ledger } from '@/lib/ledger/ledger';
import type { RecurringView, Upcoming } from '@/lib/ledger/recurring/list-recurring';
import type { MovementView } from '@/lib/ledger/transactions/view';
import { MovementAmount } from '../_transactions/movement-amount';

const YEAR_IS_OBVIOUS_DAYS = 300;

export function titleOf({ t }: Ledger, { description, category, to_account }: MovementView): string {
  const fallback = to_account ? t('screens.recurring.transferTo', { name: to_account }) : category;
  return description || fallback || t('ledger.starters.uncategorised');
}

function iconOf({ categories }: Ledger, { type, category }: MovementView): ReactNode {
  return <CategoryIcon kind={type === 'transfer' ? type : categories.find(({ name }) => name === category)?.starter} />;
}

function scheduleOf({ t, profile }: Ledger, item: RecurringView): string {
  const { frequency, day, calendar, next_date, end_date } = item;
  if (!next_date) return t('screens.recurring.ended');
  const voice = { ...profile, calendar };
  const [weekday, month] = [formatDate(next_date, voice, 'weekday'), formatDate(next_date, voice, 'monthName')];
  const parts = [
    t(`screens.recurring.${frequency}`, { day, weekday, month }),
    frequency !== 'weekly' && calendar !== profile.calendar && t(`screens.calendars.${calendar}`),
    end_date && t('screens.recurring.until', { date: formatDate(end_date, profile) }),
  ];
  return formatList(
    parts.filter((part) => typeof part === 'string'),
    profile,
  );
}

function nextOf({ t, today, profile }: Ledger, { next_date }: RecurringView): string | undefined {
  if (!next_date) return undefined;
  const style = daysBetween(today, next_date) < YEAR_IS_OBVIOUS_DAYS ? 'day' : 'date';
  return t('screens.recurring.next', { date: formatDate(next_date, profile, style) });
}

export function RecurringRow(props: { ledger: Ledger; item: RecurringView; children: ReactNode }): ReactNode {
  const { ledger, item, children } = props;
  return (
    <ListRow
      icon={iconOf(ledger, item)}
      title={titleOf(ledger, item)}
      value={<MovementAmount row={item} />}
      actions={children}
    >
      <Muted>
        <Facts>
          {scheduleOf(ledger, item)}
          {nextOf(ledger, item)}
        </Facts>
      </Muted>
    </ListRow>
  );
}

export function UpcomingList({ ledger, upcoming }: { ledger: Ledger; upcoming: Upcoming[] }): ReactNode {
  const { t, today, profile } = ledger;
  return (
    <List>
      {upcoming.map((item) => (
        <ListRow
          key={`${item.recurring_id} ${item.date}`}
          icon={iconOf(ledger, item)}
          title={titleOf(ledger, item)}
          detail={`${formatDate(item.date, profile, 'weekday')} ${formatDate(item.date, profile, 'day')}`}
          value={<MovementAmount row={item} />}
          valueDetail={t('screens.recurring.inDays', { days: daysBetween(today, item.date) })}
        />
      ))}
    </List>
  );
}
