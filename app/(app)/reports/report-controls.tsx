import { SlidersHorizontal } from 'lucide-react';
import QueryForm from 'next/form';
import type { ReactNode } from 'react';
import { Columns, Row, Stack } from '@/app/_ui/arrange';
import { Button, ButtonLink } from '@/app/_ui/button';
import { DateField } from '@/app/_ui/date-field';
import { DialogButton } from '@/app/_ui/dialog';
import { SelectField } from '@/app/_ui/field';
import { byId } from '@/app/_ui/options';
import { linkTo } from '@/app/_ui/query';
import { Tabs } from '@/app/_ui/segmented';
import { CALENDARS, type CalendarName } from '@/lib/calendar/calendar-names';
import type { DateRange } from '@/lib/calendar/iso-date';
import { periodName } from '@/lib/calendar/period-name';
import { periodAround, previousRange } from '@/lib/calendar/periods';
import { rhythmOf } from '@/lib/ledger/reports/time-buckets';
import { Aside } from '../_parts/dialog-parts';
import { PeriodStepper } from '../_parts/period-stepper';
import { type Report, VIEWS } from './read-report';
import { followingRange, monthsUpTo, presetRanges, rangeArguments, wholeMonths } from './report-period';

function linkFor({ view, account, rhythm }: Report, range: DateRange, calendar = rhythm.calendar): string {
  return linkTo('/reports', { view, ...rangeArguments(range, calendar), account: account?.id });
}

/** The nearest like period in another calendar: a year for a year, as many months for months, else the same days. */
function linkInCalendar(report: Report, calendar: CalendarName): string {
  const { ledger, range, rhythm } = report;
  if (calendar === rhythm.calendar) return linkFor(report, range);
  const other = rhythmOf(ledger, { calendar });
  const anchor = range.from <= ledger.today && ledger.today <= range.to ? ledger.today : range.to;
  const months = wholeMonths(range, rhythm) ?? wholeMonths(range, { ...rhythm, month_start_day: 1 });
  if (rangeArguments(range, rhythm.calendar).period?.length === 4) {
    return linkFor(report, periodAround(anchor, 'year', other), calendar);
  }
  return linkFor(report, months ? monthsUpTo(anchor, months, other) : range, calendar);
}

export function ReportControls({ report }: { report: Report }): ReactNode {
  const { ledger, view, range, rhythm, asked, account } = report;
  const { t, profile } = ledger;
  const here = linkFor(report, range);
  const views = VIEWS.map((name) => ({
    href: linkTo('/reports', { view: name, ...asked, account: account?.id }),
    label: t(`screens.reports.views.${name}`),
    current: name === view,
  }));
  const change = t('screens.reports.change');
  return (
    <Row justify="between">
      <Tabs label={t('shell.nav.reports')} tabs={views} />
      <PeriodStepper
        t={t}
        name={periodName(range, { ...profile, calendar: rhythm.calendar })}
        earlier={linkFor(report, previousRange(range, rhythm.calendar, rhythm))}
        later={linkFor(report, followingRange(range, rhythm))}
      >
        {/* The key closes the dialog once a choice has changed the address. */}
        <DialogButton key={here} variant="ghost" label={change} title={change} icon={<SlidersHorizontal />}>
          <PeriodChoices report={report} here={here} />
        </DialogButton>
      </PeriodStepper>
    </Row>
  );
}

function PeriodChoices({ report, here }: { report: Report; here: string }): ReactNode {
  const { ledger, view, range, rhythm, account } = report;
  const { t } = ledger;
  const calendars = CALENDARS.map((calendar) => ({
    href: linkInCalendar(report, calendar),
    label: t(`screens.calendars.${calendar}`),
    current: calendar === rhythm.calendar,
  }));
  const accounts = [{ value: '', label: t('screens.reports.allAccounts') }, ...ledger.accounts.map(byId)];
  return (
    <Stack>
      <Tabs label={t('screens.reports.calendar')} tabs={calendars} />
      <Columns>
        {presetRanges(ledger.today, rhythm).map(([name, preset]) => {
          const href = linkFor(report, preset);
          return (
            <ButtonLink key={name} href={href} variant={href === here ? 'primary' : 'secondary'}>
              {t(`screens.periods.${name}`)}
            </ButtonLink>
          );
        })}
      </Columns>
      <Aside text={t('screens.reports.custom')}>
        <QueryForm action="/reports" prefetch={false}>
          <input type="hidden" name="view" value={view} />
          <Stack>
            <Columns wide>
              <DateField name="date_from" label={t('shell.filters.from')} defaultValue={range.from} required />
              <DateField name="date_to" label={t('shell.filters.to')} defaultValue={range.to} required />
            </Columns>
            <SelectField
              name="account"
              label={t('shell.fields.account')}
              options={accounts}
              defaultValue={account?.id}
            />
            <Row justify="end">
              <Button type="submit" variant="primary">
                {t('screens.reports.show')}
              </Button>
            </Row>
          </Stack>
        </QueryForm>
      </Aside>
    </Stack>
  );
}
