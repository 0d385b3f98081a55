import AxeBuilder from '@axe-core/playwright';
import { TOOLS } from '@/lib/assistant/tools/registry';
import { storedDescriptions } from '@/tests/support/assistant';
import { ChatPage, create, LIST } from '@/tests/support/chat-page';
import { everyTool } from '@/tests/support/every-tool';
import { switchTheme } from '@/tests/support/switch-theme';
import { expect, test } from '@/tests/support/test';

test('the card comes first, text arrives gradually, and HTML in a row stays text', async ({
  page,
  pageUser: _,
  provider,
}) => {
  const html = '<img src=x onerror=alert(1)>';
  const text = ['You spent **12.5', '0** on ', html, ' ![x](https://example.test/x.png)'];
  const script = await provider.script([{ calls: [create(html)] }, { calls: [LIST] }, { text, holdAfter: 1 }]);
  const chat = await new ChatPage(page).open();
  await chat.send(script.message);
  await expect(chat.text.locator('strong')).toHaveText('12.5');
  await expect(chat.cards).toHaveText([/Add transactions.*Done.*Added 1 transaction/, /Look up transactions.*Done/]);
  await expect(chat.field).toBeDisabled();
  await expect(page.locator('main [aria-live]')).toHaveText('Working on it');

  await script.release();
  await chat.ended();
  await expect(chat.text).toHaveText(`You spent 12.50 on ${html} x`);
  await expect(chat.cards.first().getByRole('listitem')).toContainText(html);
  await expect(chat.reply.getByRole('cell', { name: html })).toBeVisible();
  await expect(page.locator('main img')).toHaveCount(0);
  await expect(chat.field).toBeFocused();
});

for (const kind of ['saved', 'temporary']) {
  test(`Stop in a ${kind} chat keeps the receipt, and Retry writes nothing twice`, async ({
    page,
    pageUser,
    provider,
  }) => {
    const write = { calls: [create('Tea')] };
    const script = await provider.script([
      write,
      { text: ['Added **te', 'a**.'], holdAfter: 1 },
      write,
      { text: 'All done.' },
    ]);
    const chat = await new ChatPage(page).open();
    if (kind === 'temporary') await chat.button('Temporary chat').click();
    await chat.send(script.message);
    await expect(chat.text).toHaveText('Added te');
    await chat.button('Stop').click();
    await chat.ended();
    await expect(chat.reply).toContainText('The reply was stopped.');
    await expect(chat.cards).toHaveText([/Done.*Tea/]);
    await expect.poll(async () => (await script.requests())[1].aborted).toBe(true);

    await chat.button('Retry').click();
    await expect(chat.text).toHaveText('All done.');
    await expect(chat.cards).toHaveText([/Done.*Tea/]);
    expect(await storedDescriptions(pageUser)).toEqual(['Tea']);

    const next = await provider.script([{ text: 'Still here.' }]);
    await chat.ask(next.message);
    await expect(chat.messages).toHaveText([script.message, next.message]);
    expect(JSON.stringify((await next.requests())[0].body.messages)).toContain('All done.');
    const { conversations } = await (await pageUser.fetch('/api/v1/conversations')).json();
    expect(conversations).toHaveLength(kind === 'saved' ? 1 : 0);
  });
}

test('Stop shows the words that were held back, also after a reload', async ({ page, pageUser: _, provider }) => {
  const script = await provider.script([{ text: ['Your card **1234 paid 50 for tea', ' today.'], holdAfter: 1 }]);
  const chat = await new ChatPage(page).open();
  await chat.send(script.message);
  await expect(chat.text).toHaveText('Your card');
  await chat.button('Stop').click();
  await expect(chat.text).toHaveText('Your card **1234 paid 50 for tea');
  await expect.poll(async () => (await script.requests())[0].aborted).toBe(true);
  await page.reload();
  await expect(chat.text).toHaveText('Your card **1234 paid 50 for tea');
});

test('a table forms row by row, and nothing in it moves', async ({ page, pageUser: _, provider }) => {
  const rows = Array.from(
    { length: 10 },
    (_row, day) => `| 2026-07-1${day} | قهوة ${'و كعك '.repeat(day % 4)}| **${day}5.00** |\n`,
  );
  const text = [
    'هذه مصروفاتك:\n\n| التاريخ | الو',
    'صف | المبلغ |\n|---|',
    '---|--:|\n',
    ...rows.flatMap((row) => [row.slice(0, 20), row.slice(20)]),
  ];
  const script = await provider.script([{ calls: [create('Tea'), LIST] }, { text, deltaMs: 35, holdAfter: 10 }], {
    message: 'اعرض عشرة صفوف',
  });
  const chat = await new ChatPage(page).open();
  const steps = await page.evaluateHandle(() => {
    const seen = [];
    new MutationObserver(() => {
      const body = document.querySelector('.md-body');
      if (!body) return;
      const { x, y } = body.getBoundingClientRect();
      const boxes = [...body.querySelectorAll('th, td')].map((cell) => cell.getBoundingClientRect());
      seen.push({ text: body.textContent, cells: boxes.map((box) => [box.x - x, box.y - y].map(Math.round).join()) });
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    return seen;
  });
  await chat.send(script.message);
  await expect(chat.text.locator('tbody tr')).toHaveCount(3);
  await script.release();
  await chat.ended();

  const seen = await steps.jsonValue();
  const final = seen.at(-1).cells;
  expect(final).toHaveLength(33);
  for (const step of seen) {
    expect(step.text).not.toMatch(/[|*]|--/);
    expect(step.cells).toEqual(final.slice(0, step.cells.length));
  }
  await expect(chat.reply.getByRole('table')).toHaveCount(1);
  await expect(chat.reply.getByRole('table')).toHaveCSS('direction', 'rtl');
});

test('the list follows the stream until the user scrolls up', async ({ page, pageUser: _, provider }) => {
  const lines = 'A line.\n\n'.repeat(60);
  const script = await provider.script([{ text: [`${lines}Middle.`, `\n\n${lines}End.`], holdAfter: 1 }]);
  const chat = await new ChatPage(page).open();
  await chat.send(script.message);
  await expect(chat.text.getByText('Middle.')).toBeInViewport();
  await page.mouse.move(700, 300);
  await page.mouse.wheel(0, -5000);
  await expect(chat.messages).toBeInViewport();
  await script.release();
  await chat.ended();
  await expect(chat.messages).toBeInViewport();
  await chat.button('Go to the latest').click();
  await expect(chat.text.getByText('End.')).toBeInViewport();
});

test('the composer keeps shared text, new lines, IME input and a message that is too long', async ({
  page,
  pageUser: _,
}) => {
  const chat = await new ChatPage(page).open(`?text=${encodeURIComponent('شراء 50 & <b>')}`);
  await chat.field.press('Control+End');
  await chat.field.press('Shift+Enter');
  await chat.field.dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await expect(chat.field).toHaveValue('شراء 50 & <b>\n');

  await chat.field.fill('a'.repeat(8001));
  await chat.field.press('Enter');
  await expect(page.locator('main').getByRole('alert')).toContainText('8,000');
  await expect(chat.field).toHaveValue('a'.repeat(8001));
  await expect(chat.messages).toHaveCount(0);
});

test('a failed provider offers the interpreter, and a stream cut short frees the page', async ({
  page,
  pageUser,
  provider,
}) => {
  const script = await provider.script([{ fault: 'CreditsError' }], { message: 'coffee 18', user: pageUser.id });
  const chat = await new ChatPage(page).open();
  await chat.ask(script.message);
  await expect(chat.reply.getByRole('alert')).toContainText('credit');
  await chat.button('Use the built-in interpreter').click();
  await expect(chat.cards).toHaveText([/Done.*18\.00/]);
  await chat.ended();

  const frames = [{ type: 'new_kind' }, { type: 'tool_call', id: 'a', name: 'ListTransactions', arguments: {} }];
  const body = frames.map((frame) => `data: ${JSON.stringify(frame)}\n\n`).join('');
  await page.route('/assistant/stream', (route) => route.fulfill({ contentType: 'text/event-stream', body }));
  await chat.ask('And today?');
  await expect(chat.cards).toHaveAttribute('data-state', 'unanswered');
  await expect(chat.reply.getByRole('alert').getByRole('button')).toHaveText(['Retry']);
});

test.describe('in Persian', () => {
  test.use({ profile: { locale: 'fa' } });

  test('every tool has a readable card, with no reasoning and nothing internal', async ({
    page,
    pageUser: _,
    provider,
  }) => {
    const steps = everyTool('2026-03-21', 'قهوه', 'جمع: **\u200c متن \u200c** است.');
    const reasoning = 'Let me ponder the ledger at length. '.repeat(20);
    const script = await provider.script(
      steps.map((step) => ({ ...step, reasoning })),
      { message: 'همه را انجام بده' },
    );
    const called = new Set(steps.flatMap(({ calls = [] }) => calls.map(({ name }) => name)));
    expect([...called].sort()).toEqual(TOOLS.map(({ name }) => name).sort());
    const chat = await new ChatPage(page).open();
    await chat.ask(script.message);

    await expect(chat.text.locator('strong')).toHaveText('متن');
    await expect(chat.text).not.toContainText('*');
    await expect(chat.reply.locator('> [data-state=failed]')).toHaveCount(1);
    await expect(chat.reply.getByRole('link', { name: /قهوه/ })).toBeVisible();
    await expect(chat.reply.getByRole('table')).toHaveCount(1);
    await expect(chat.reply.getByRole('columnheader')).toHaveText(['تاریخ', 'شرح', 'دسته', 'مبلغ']);

    // Only what the user or the model itself wrote may be in Latin letters.
    const own = /UBER \*TRIP|Visa|Zakat|Careem|Coffee|Groceries|Salary|Transport|Housing|yesterday|SAR|USD/g;
    for (const fold of await chat.reply.getByText(/^ردیف‌ها \(/).all()) {
      await fold.click();
      await expect(fold.locator('..').getByRole('table')).toHaveCount(1);
      await expect(chat.reply.getByRole('table')).toHaveCount(1);
      expect((await chat.reply.getByRole('table').textContent()).replace(own, '')).not.toMatch(/[a-z_{}]/i);
    }
    await chat.reply.getByText(/^(جزئیات|گام‌ها .*)$/).evaluateAll((folds) => folds.map((fold) => fold.click()));
    await expect(chat.reply.getByRole('heading', { name: 'درخواست' })).toHaveCount(20);
    expect((await chat.reply.textContent()).replace(own, '')).not.toMatch(/[a-z_{}]/i);
    expect(await page.content()).not.toContain('ponder');

    for (const [colorScheme, width] of [
      ['light', 1280],
      ['dark', 390],
    ]) {
      await switchTheme(page, colorScheme);
      await page.setViewportSize({ width, height: 800 });
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    }
  });
});
