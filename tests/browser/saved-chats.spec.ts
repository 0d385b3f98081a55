import AxeBuilder from '@axe-core/playwright';
import { askFirst, expense, seed, storedDescriptions } from '@/tests/support/assistant';
import { ChatPage, create, LIST } from '@/tests/support/chat-page';
import { watchProblems } from '@/tests/support/page-problems';
import { signUpPage } from '@/tests/support/page-user';
import { expect, test } from '@/tests/support/test';

test('a reload in mid-reply carries on, and Undo still works afterwards', async ({ page, pageUser, provider }) => {
  const problems = watchProblems(page);
  const calls = [create('Tea'), create('Bread'), create('Milk')];
  const script = await provider.script([{ calls }, { text: ['One, two, ', 'three.'], holdAfter: 1 }]);
  const chat = await new ChatPage(page).open();
  await chat.send(script.message);
  await expect(chat.text).toHaveText('One, two,');
  await page.reload();
  await expect(chat.text).toHaveText('One, two,');
  await expect(chat.button('Stop')).toBeVisible();
  await script.release();
  await chat.ended();

  await chat.cards.first().getByRole('button', { name: 'Undo' }).click();
  await expect(chat.cards.first()).toHaveAttribute('data-state', 'undone');
  await page.reload();
  await expect(chat.messages).toHaveText([script.message]);
  await expect(chat.text).toHaveText('One, two, three.');
  await expect(chat.cards).toHaveText([/Undone.*Tea/, /Done.*Bread/, /Done.*Milk/]);
  await chat.button('Undo all').click();
  await expect(chat.cards).toHaveText([/Undone/, /Undone/, /Undone/]);
  expect(await storedDescriptions(pageUser)).toEqual([]);
  expect(problems).toEqual([]);
});

test('a lost connection is picked up after the last frame seen', async ({ page, pageUser: _, provider }) => {
  const script = await provider.script([{ text: ['One, ', 'two, ', 'three.'], deltaMs: 50 }]);
  await page.route('/assistant/stream', async (route) => {
    const whole = await (await route.fetch()).text();
    await route.fulfill({ contentType: 'text/event-stream', body: whole.slice(0, whole.indexOf('three')) });
  });
  await page.route('/assistant/runs/*/stream', (route) => route.abort(), { times: 1 });
  const chat = await new ChatPage(page).open();
  await chat.ask(script.message);
  await expect(chat.reply).toHaveText('One, two, three.');
});

test('chats are listed, searched, opened, renamed and deleted', async ({ page, pageUser: _, provider }) => {
  const chat = await new ChatPage(page).open();
  for (const message of ['About rent', 'About zakat']) {
    await provider.script([{ text: `Answer: ${message}` }], { message });
    await chat.ask(message);
    await chat.button('New chat').click();
    await expect(chat.messages).toHaveCount(0);
  }
  await page.goBack();
  await expect(chat.text).toHaveText('Answer: About zakat');

  const dialog = page.getByRole('dialog');
  await chat.button('Saved chats').click();
  await expect(dialog.getByRole('link')).toHaveText([/About zakat/, /About rent/]);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await dialog.getByRole('searchbox').fill('RENT');
  await expect(dialog.getByRole('link')).toHaveText([/About rent/]);
  await chat.button('Rename').click();
  await dialog.getByLabel('Title').fill('The flat');
  await dialog.getByLabel('Title').press('Enter');
  await dialog.getByRole('link', { name: 'The flat' }).click();
  await expect(chat.text).toHaveText('Answer: About rent');
  const address = page.url();

  await chat.button('Saved chats').click();
  const row = dialog.getByRole('listitem').filter({ hasText: 'The flat' });
  await row.getByRole('button', { name: 'Delete' }).click();
  await row.getByRole('button', { name: 'Delete' }).click();
  await expect(dialog.getByRole('link')).toHaveText([/About zakat/]);
  await expect(chat.messages).toHaveCount(0);
  await page.goto(address);
  await expect(page.locator('main').getByRole('alert')).toHaveText('There is no such chat.');
});

test('a long chat opens at its end, and earlier messages come in without moving it', async ({
  page,
  pageUser,
  provider,
}) => {
  const conversationId = crypto.randomUUID();
  for (let turn = 0; turn < 27; turn += 1) {
    const { message } = await provider.script([{ text: [`Answer ${turn}.`] }]);
    await (await pageUser.fetch('/assistant/stream', { json: { message, conversationId } })).text();
  }
  const chat = await new ChatPage(page).open(`?chat=${conversationId}`);
  await expect(page.getByText('Answer 26.')).toBeInViewport();
  await chat.ask((await provider.script([{ text: 'The last answer.', deltaMs: 30 }])).message);
  await expect(chat.text).toBeInViewport();

  await chat.button('Show earlier messages').scrollIntoViewIfNeeded();
  const place = () => page.getByText('Answer 2.').boundingBox();
  const before = await place();
  await chat.button('Show earlier messages').click();
  await expect(chat.messages).toHaveCount(28);
  await expect.poll(async () => (await place()).y).toBeCloseTo(before.y, -1);
});

test('approved writes run once, with no made-up message and no spinner left', async ({ page, pageUser, provider }) => {
  await askFirst(pageUser);
  const script = await provider.script([
    { calls: [create('Tea'), create('Bread'), create('Milk')] },
    { text: 'Two added.' },
  ]);
  const chat = await new ChatPage(page).open();
  await chat.ask(script.message);
  await page.reload();
  await expect(chat.cards).toHaveText([/approval.*Tea/, /approval.*Bread/, /approval.*Milk/]);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  expect(await storedDescriptions(pageUser)).toEqual([]);

  await chat.cards.nth(1).getByRole('button', { name: 'Decline' }).click();
  await chat.button('Approve all (2)').dblclick();
  await expect(chat.text).toHaveText('Two added.');
  await chat.ended();
  await expect(chat.cards).toHaveText([/Done.*Tea/, /Declined/, /Done.*Milk/]);
  await expect(chat.messages).toHaveText([script.message]);
  expect(await storedDescriptions(pageUser)).toEqual(['Tea', 'Milk']);
});

test('an approval shows before and after, stays pending when its row has changed, and gives way to a new message', async ({
  page,
  pageUser,
  provider,
}) => {
  const [id] = await seed(pageUser, expense());
  await askFirst(pageUser);
  const update = { name: 'UpdateTransactions', arguments: { updates: [{ id, amount: '20' }] } };
  const chat = await new ChatPage(page).open();
  await chat.button('Temporary chat').click();
  await chat.ask((await provider.script([{ calls: [update] }])).message);
  await expect(chat.cards.locator('del, ins')).toHaveText([/12\.50/, /20\.00/]);

  await pageUser.fetch(`/api/v1/transactions/${id}`, { method: 'PATCH', json: { amount: '15' } });
  await chat.button('Approve').click();
  await expect(chat.cards.getByRole('alert')).toContainText('changed since');
  await expect(chat.cards).toHaveAttribute('data-state', 'waiting');

  await chat.ask((await provider.script([{ text: 'Left as it is.' }])).message);
  await expect(page.locator('main [data-state]')).toHaveAttribute('data-state', 'notRun');
  await expect(chat.button('Approve')).toHaveCount(0);
});

test('an approval whose answer was lost still ends as its outcome', async ({ page, pageUser, provider }) => {
  await askFirst(pageUser);
  const chat = await new ChatPage(page).open();
  await chat.ask((await provider.script([{ calls: [create('Tea')] }, { text: 'Added.' }])).message);
  await page.route('/assistant/approvals/*', (route) => route.fetch().then(() => route.abort()));
  await chat.button('Approve').click();
  await expect(chat.cards).toHaveText([/Done.*Tea/]);
  await expect(chat.text).toHaveText('Added.');
  expect(await storedDescriptions(pageUser)).toEqual(['Tea']);
});

test('sub-agents are live cards that can be cancelled and survive a reload', async ({
  page,
  pageUser: _,
  provider,
}) => {
  const quick = await provider.script([{ calls: [LIST] }, { text: '** متن \u200c** است' }]);
  const slow = await provider.script([{ text: 'Never said', holdAfter: 0 }]);
  const spawn = ({ message }) => ({ name: 'SpawnSubagent', arguments: { task: message } });
  const wait = (index) => ({ name: 'AwaitSubagent', arguments: { id: `{{${index}:data.id}}` } });
  const script = await provider.script([
    { calls: [spawn(quick), spawn(slow)] },
    { calls: [wait(0), wait(1)] },
    { text: 'Both.' },
  ]);
  const chat = await new ChatPage(page).open();
  await chat.send(script.message);
  await expect(chat.cards).toHaveText([/Done.*Look up transactions/, /Running/]);
  await page.reload();
  await chat.cards.nth(1).getByRole('button', { name: 'Cancel' }).click();
  await expect(chat.text).toHaveText('Both.');
  await chat.ended();

  await page.reload();
  await expect(chat.cards).toHaveText([/Done.*متن است/, /Cancelled/]);
  await expect(chat.cards.first().locator('strong')).toHaveText('متن');
  await chat.ask((await provider.script([{ text: 'Simple.' }])).message);
  await expect(chat.cards).toHaveCount(0);
});

test('a reply whose server was killed shows as interrupted, with its write and Retry', async ({
  page,
  provider,
  launch,
}) => {
  const app = await launch();
  await signUpPage(page, app.url);
  const script = await provider.script([{ calls: [create('Tea')] }, { text: ['Added', ' tea.'], holdAfter: 1 }]);
  const chat = new ChatPage(page);
  await page.goto(`${app.url}/assistant`);
  await expect(chat.field).toBeFocused();
  await chat.send(script.message);
  await expect(chat.text).toHaveText('Added');
  await app.kill();
  await app.restart();
  await page.reload();
  await expect(chat.reply.getByRole('alert')).toContainText('interrupted', { timeout: 60_000 });
  await expect(chat.cards).toHaveText([/Done.*Tea/]);
  await expect(chat.button('Retry')).toBeVisible();
});
