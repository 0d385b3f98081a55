import { readdirSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { database } from '@/db/database';
import { todayIn } from '@/lib/calendar/today';
import { LOCALES } from '@/lib/i18n/locales';
import { addRow, api } from '@/tests/support/http-ledger';
import { signUp } from '@/tests/support/http-user';
import { visit, watchProblems } from '@/tests/support/page-problems';
import { signInPage } from '@/tests/support/page-user';
import { switchTheme } from '@/tests/support/switch-theme';
import { expect, test } from '@/tests/support/test';

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
const NAMES = /^(Daftar|English|Excel|OpenAPI|OpenCode|Zen)$/;

/** Found on disk, so that a new page is checked without being listed. */
const FILES = readdirSync('app', { recursive: true }).filter(
  (file) => /(^|\/)page\.tsx$/.test(file) && file !== 'share/page.tsx',
);
const pathOf = (file) => `/${file.replace(/\(\w+\)\/|\/?page\.tsx$/g, '')}`;

/** Something for every page to show, in words that are not English. */
async function fill(user) {
  const date = todayIn('Asia/Riyadh');
  await api(user, 'accounts', { name: 'پس‌انداز', currency: 'USD', opening_balance: '900' });
  await addRow(user, { date, amount: '185000000000', type: 'income', category: 'Salary' });
  await addRow(user, { date, amount: '1250.50', category: 'Groceries', description: 'خرید'.repeat(40) });
  await addRow(user, { date, amount: '375', type: 'transfer', to_account: 'پس‌انداز', to_amount: '100' });
  await api(user, 'budgets', { category: 'Groceries', amount: '1000' });
  await api(user, 'rules', { text: 'کریم', category: 'Transport' });
  await api(user, 'rates', { currency: 'USD', to_currency: 'SAR', rate: '3.75' });
  await api(user, 'recurring', {
    type: 'expense',
    amount: '90',
    category: 'Bills',
    frequency: 'weekly',
    next_date: date,
  });
}

async function violations(axe) {
  // Legacy mode saves opening a second tab for each run, and differs only for cross-origin frames.
  const { violations } = await axe.setLegacyMode().analyze();
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 160)} ${nodes[0].any[0]?.message ?? ''}`);
}

/** Runs in the page. Codes in capitals, addresses, file endings and text marked as code are nobody's language. */
function latinWords() {
  const texts = [document.title];
  for (const element of document.querySelectorAll(
    'body *:not(script, style, option, code, code *, [lang="en"], [translate="no"])',
  )) {
    texts.push(...['aria-label', 'title', 'placeholder', 'alt'].map((name) => element.getAttribute(name) ?? ''));
    texts.push(
      ...[...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.textContent),
    );
  }
  return texts.flatMap(
    (text) => text.replace(/\S*@\S+|\S*\/\S+|(?<!\w)\.\w+/g, '').match(/[A-Za-z]*[a-z]{2}[A-Za-z]*/g) ?? [],
  );
}

/** All rules on a light phone, then those that colour and width can change on a dark desktop. */
async function inspect(page, locale) {
  await page.setViewportSize({ width: 390, height: 800 });
  await switchTheme(page, 'light');
  const found = await violations(new AxeBuilder({ page }).options({ resultTypes: ['violations'] }).withTags(WCAG));
  const overflow = await page.evaluate(() =>
    Math.max(
      ...[document.documentElement, ...document.querySelectorAll('dialog[open]')].map(
        (box) => box.scrollWidth - box.clientWidth,
      ),
    ),
  );
  if (overflow > 0) found.push(`${overflow} px too wide`);
  const english = locale === 'en' ? [] : (await page.evaluate(latinWords)).filter((word) => !NAMES.test(word));
  if (english.length > 0) found.push(`English: ${[...new Set(english)].join(' ')}`);

  await page.setViewportSize({ width: 1280, height: 800 });
  await switchTheme(page, 'dark');
  const rules = ['color-contrast', 'link-in-text-block', 'target-size', 'scrollable-region-focusable'];
  return [
    ...found,
    ...(await violations(new AxeBuilder({ page }).options({ resultTypes: ['violations'] }).withRules(rules))),
  ];
}

// A setting of its own gives this file its own instance, so that the admin pages list no other test's users.
test.use({ settings: { CHAT_RATE_LIMIT: '29' } });

for (const locale of LOCALES) {
  test.describe(locale, () => {
    test.use({ locale });

    test('every page is accessible in both themes, fits a phone, logs nothing and is fully translated', async ({
      page,
      app,
    }) => {
      test.slow();
      const user = await signUp(app.url, { locale, name: 'نام' });
      await (await database()).updateTable('users').set({ role: 'admin' }).where('id', '=', user.id).execute();
      await fill(user);
      const [{ change_id }] = (await api(user, 'changes')).changes;
      const paths = (signedOut) =>
        FILES.filter((file) => file.startsWith('(auth)') === signedOut).map((file) =>
          pathOf(file).replace('activity/[id]', `activity/${change_id}`),
        );

      const problems = watchProblems(page);
      const check = async (where) =>
        problems.push(...(await inspect(page, locale)).map((problem) => `${where} ${problem}`));
      for (const path of paths(true)) await visit(page, path).then(() => check(path));
      await signInPage(page, app.url, user);
      for (const path of [...paths(false), '/transactions?add=1']) await visit(page, path).then(() => check(path));
      await page.locator('dialog [aria-haspopup="dialog"]').click();
      await check('the date picker');
      expect(problems).toEqual([]);
    });
  });
}
