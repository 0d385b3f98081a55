import { api } from '@/tests/support/http-ledger';
import { visit } from '@/tests/support/page-problems';
import { expect, test } from '@/tests/support/test';

test('settings are stored, and the page turns to the new language and theme', async ({ page, pageUser }) => {
  await visit(page, '/settings');
  const choices = {
    Language: 'fa',
    Currency: 'IRT',
    'Time zone': 'Asia/Tehran',
    Calendar: 'jalali',
    'Week starts': '6',
    payday: '27',
  };
  for (const [name, value] of Object.entries(choices)) await page.getByRole('combobox', { name }).selectOption(value);
  await page.getByLabel('Dark').check();
  await page.getByLabel('Ask me first').check();
  await page.getByRole('button', { name: 'Save settings' }).click();

  await expect(page.getByText('تنظیمات ذخیره شد')).toBeVisible();
  await expect(page.locator('html[lang="fa"][dir="rtl"][data-theme="dark"]')).toHaveCount(1);
  expect(await api(pageUser, 'settings')).toMatchObject({
    locale: 'fa',
    digits: 'eastern',
    currency: 'IRT',
    time_zone: 'Asia/Tehran',
    calendar: 'jalali',
    week_start: 6,
    month_start_day: 27,
    write_mode: 'ask',
  });
});
