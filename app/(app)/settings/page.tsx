import type { ReactNode } from 'react';
import { Columns, Muted } from '@/app/_ui/arrange';
import { Card } from '@/app/_ui/card';
import { currencyOptions } from '@/app/_ui/currency-options';
import { Field, SelectField } from '@/app/_ui/field';
import { Form, SubmitButton } from '@/app/_ui/form';
import { SegmentedField } from '@/app/_ui/segmented';
import { currentTheme, THEMES } from '@/app/_ui/theme';
import { titled } from '@/app/_ui/viewer';
import { requireUser } from '@/lib/auth/current-user';
import { CALENDARS } from '@/lib/calendar/calendar-names';
import { formatDate } from '@/lib/calendar/format-date';
import { addDays } from '@/lib/calendar/iso-date';
import { numberFormat } from '@/lib/i18n/formatters';
import { DIGIT_STYLES, LANGUAGES, LOCALES } from '@/lib/i18n/locales';
import { translator } from '@/lib/i18n/translator';
import { saveSettingsAction } from './actions';
import styles from './settings.module.css';
import { timeZoneOptions } from './time-zone-options';

const A_SUNDAY = '2023-01-01';

export const generateMetadata = titled((t) => t('shell.nav.settings'));

export default async function SettingsPage(): Promise<ReactNode> {
  const user = await requireUser();
  const t = translator(user);
  const theme = await currentTheme();
  return (
    // The key shows what was stored, which can differ from what was sent.
    <Form key={JSON.stringify([user, theme])} action={saveSettingsAction}>
      <Card title={t('shell.settings.display')}>
        <Field
          label={t('shell.settings.name')}
          name="name"
          dir="auto"
          required
          maxLength={100}
          autoComplete="name"
          defaultValue={user.name}
        />
        <Columns>
          <SelectField label={t('shell.settings.language')} name="locale" defaultValue={user.locale}>
            {LOCALES.map((locale) => (
              <option key={locale} value={locale} lang={locale}>
                {LANGUAGES[locale].name}
              </option>
            ))}
          </SelectField>
          <SelectField
            label={t('shell.settings.digits')}
            name="digits"
            defaultValue={user.digits}
            options={DIGIT_STYLES.map((digits) => ({
              value: digits,
              label: numberFormat({ ...user, digits }, {}).format(123456),
            }))}
          />
        </Columns>
        <SegmentedField
          label={t('shell.settings.theme')}
          name="theme"
          defaultValue={theme}
          options={THEMES.map((value) => ({ value, label: t(`shell.settings.themes.${value}`) }))}
        />
      </Card>
      <Card id="money" title={t('shell.settings.money')}>
        <Columns wide>
          <SelectField
            label={t('shell.fields.currency')}
            name="currency"
            hint={t('shell.settings.currencyHint')}
            defaultValue={user.currency}
            options={currencyOptions(user)}
          />
          <SelectField
            label={t('shell.settings.timeZone')}
            name="time_zone"
            defaultValue={user.time_zone}
            options={timeZoneOptions(user.time_zone, user.locale)}
          />
        </Columns>
        <Columns>
          <SelectField
            label={t('shell.settings.calendar')}
            name="calendar"
            defaultValue={user.calendar}
            options={CALENDARS.map((value) => ({ value, label: t(`shell.settings.calendars.${value}`) }))}
          />
          <SelectField
            label={t('shell.settings.weekStart')}
            name="week_start"
            defaultValue={user.week_start}
            options={Array.from({ length: 7 }, (_, day) => ({
              value: String(day),
              label: formatDate(addDays(A_SUNDAY, day), user, 'weekday'),
            }))}
          />
        </Columns>
        <SelectField
          label={t('shell.settings.payday')}
          name="month_start_day"
          hint={t('shell.settings.paydayHint')}
          defaultValue={user.month_start_day}
          options={Array.from({ length: 31 }, (_, index) => ({
            value: String(index + 1),
            label: t('shell.settings.day', { day: index + 1 }),
          }))}
        />
      </Card>
      <Card title={t('shell.nav.assistant')}>
        <SegmentedField
          label={t('shell.settings.writeMode')}
          name="write_mode"
          defaultValue={user.write_mode}
          options={(['direct', 'ask'] as const).map((value) => ({
            value,
            label: t(`shell.settings.writeModes.${value}`),
          }))}
        />
        <Muted>{t('shell.settings.writeModeHint')}</Muted>
      </Card>
      <div data-bottom-bar className={styles.save}>
        <SubmitButton>{t('shell.settings.save')}</SubmitButton>
      </div>
    </Form>
  );
}
