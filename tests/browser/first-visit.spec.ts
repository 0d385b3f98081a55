import AxeBuilder from '@axe-core/playwright';
import { todayIn } from '@/lib/calendar/today';
import { MESSAGES } from '@/lib/i18n/translator';
import { ChatPage } from '@/tests/support/chat-page';
import { signUpBody } from '@/tests/support/http-user';
import { visit } from '@/tests/support/page-problems';
import { signUpPage } from '@/tests/support/page-user';
import { expect, NO_MODEL, test } from '@/tests/support/test';

test.use({ locale: 'ar-SA', timezoneId: 'Asia/Riyadh' });

test('a newcomer signs up, adds three expenses in Arabic and finds them among the transactions', async ({
  page,
  provider,
  admin: _,
}) => {
  const bought = [
    ['قهوة الصباح', '18', 'قهوة'],
    ['غداء', '45.50', 'مطاعم'],
    ['بنزين', '120', 'مواصلات'],
  ];
  const date = todayIn('Asia/Riyadh');
  const transactions = bought.map(([description, amount, category]) => ({
    date,
    type: 'expense',
    amount,
    category,
    description,
  }));
  const script = await provider.script(
    [
      { calls: [{ name: 'CreateTransactions', arguments: { transactions } }] },
      { text: ['سجّلت **ثلاثة', ' مصروفات**.'], holdAfter: 1 },
    ],
    { message: 'صرفت اليوم ١٨ على قهوة الصباح و٤٥٫٥ غداء و١٢٠ بنزين' },
  );

  await visit(page, '/sign-up');
  const person = signUpBody();
  for (const name of ['name', 'email', 'password']) await page.locator(`input[name=${name}]`).fill(person[name]);
  await page.getByRole('button', { name: MESSAGES.ar.auth.signUp.submit, exact: true }).click();
  await page.locator('main a[href^="/assistant"]').first().click();

  const chat = new ChatPage(page);
  await chat.send(script.message);
  await expect(chat.messages).toHaveCSS('direction', 'rtl');
  await expect(chat.cards.getByRole('listitem')).toHaveText([/قهوة الصباح/, /غداء/, /بنزين/]);
  await expect(chat.text).toHaveText('سجّلت ثلاثة');
  await script.release();
  await expect(chat.text.locator('strong')).toHaveText('ثلاثة مصروفات');

  await page.getByRole('link', { name: MESSAGES.ar.shell.nav.transactions, exact: true }).click();
  await expect(page).toHaveURL('/transactions');
  for (const [description] of bought)
    await expect(page.locator('main').getByText(description, { exact: true })).toBeVisible();
  await page.goBack();
  await expect(chat.text).toHaveText('سجّلت ثلاثة مصروفات.');
});

test('with no model the page says so, and each of its examples works in each language', async ({ page, launch }) => {
  const { url } = await launch(NO_MODEL);
  const chat = new ChatPage(page);
  for (const locale of ['en', 'ar', 'fa']) {
    const { noModel, newChat } = MESSAGES[locale].chat;
    await signUpPage(page, url, { locale });
    await page.goto(`${url}/assistant`);
    await expect(chat.field).toBeFocused();
    await page.getByText(noModel.notice).click();
    await expect(page.getByText('OPENCODE_API_KEY')).toBeVisible();
    if (locale === 'ar') expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

    // The example that adds goes first, so that the others have a row to find.
    for (const [example, cards] of [
      [1, 1],
      [0, 1],
      [2, 1],
      [3, 2],
    ]) {
      await page.locator('[data-welcome] button').nth(example).click();
      await chat.ended();
      await expect(chat.reply.locator('> [data-state=done]')).toHaveCount(cards);
      await chat.button(newChat).click();
    }
  }
});
