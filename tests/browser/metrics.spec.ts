import { calling } from '@/tests/support/assistant';
import { chat } from '@/tests/support/frame-stream';
import { signInPage } from '@/tests/support/page-user';
import { secondUser } from '@/tests/support/second-user';
import { expect, test } from '@/tests/support/test';

test('an admin sees counts of tools, faults, tokens and languages, and no content', async ({
  app,
  admin,
  user,
  provider,
  page,
}) => {
  const read = async () => (await admin.fetch('/admin/ai/ops-metrics')).json();
  const before = await read();
  const steps = [
    { reasoning: 'In English.', ...calling('SecretTool') },
    calling('SetRate'),
    { text: 'هیچ تراکنشی پیدا نکردم.' },
    { fault: 'RegionError' },
  ];
  const { message } = await provider.script(steps, { message: 'چقدر خرج کردم؟', user: user.id });
  await chat(user, { message });
  await chat(user, { message });

  const after = await read();
  const grown = (pick) => (pick(after) ?? 0) - (pick(before) ?? 0);
  const errors = (name, code) => (report) => report.tools.find((tool) => tool.name === name)?.errors_by_code[code];
  expect({
    replies: grown((report) => report.replies.total),
    unknown: grown(errors('unknown', 'UNKNOWN_TOOL')),
    invalid: grown(errors('SetRate', 'INVALID_ARGUMENTS')),
    refused: grown((report) => report.provider_errors.PROVIDER_REFUSED),
    input: grown((report) => report.tokens.input),
    timed: grown((report) => report.time_to_first_token_ms.count),
    foreignReasoning: grown((report) => report.language.reasoning.other_language),
    foreignReplies: grown((report) => report.language.reply.other_language),
  }).toEqual({
    replies: 2,
    unknown: 1,
    invalid: 1,
    refused: 1,
    input: 3000,
    timed: 1,
    foreignReasoning: 1,
    foreignReplies: 0,
  });
  expect(JSON.stringify(after)).not.toMatch(new RegExp(`Secret|خرج|${user.id}`));

  await signInPage(page, app.url, admin);
  await page.goto('/admin/metrics');
  await expect(page.getByRole('listitem').filter({ hasText: 'SetRate' })).toContainText('INVALID_ARGUMENTS');
  await expect(page.getByText('Refused by policy or region')).toBeVisible();
});

test(secondUser('GET /admin/ai/ops-metrics'), async ({ user }) => {
  expect((await user.fetch('/admin/ai/ops-metrics')).status).toBe(403);
  expect((await user.fetch('/admin/metrics')).status).toBe(404);
});
