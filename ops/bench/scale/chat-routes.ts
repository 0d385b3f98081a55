import { randomUUID } from 'node:crypto';
import { updateSettings } from '@/lib/ledger/settings';
import { askFirst, calling, creating } from '@/tests/support/assistant';
import { chat, openChat } from '@/tests/support/frame-stream';
import type { HttpUser } from '@/tests/support/http-user';
import type { Provider } from '@/tests/support/provider/server';
import type { Send } from './stopwatch';

/** The scripted model answers at once, so these are the server's own times. */
export async function chatRoutes(send: Send, user: HttpUser, provider: Provider): Promise<void> {
  const [conversationId, requestId] = [randomUUID(), randomUUID()];
  const says = async (...steps: Parameters<Provider['script']>[0]): Promise<object> => ({
    conversationId,
    message: (await provider.script(steps)).message,
  });
  const asking = await says(calling('ListTransactions', { period: 'last_month' }), { text: 'That much.' });
  await send('POST /assistant/stream', { json: asking, note: 'a month’s total' });
  const adding = await says(creating(), { text: 'Added.' });
  await send('POST /assistant/stream', { json: { ...adding, requestId }, note: 'add a row' });
  await send('POST /assistant/replies/[requestId]/undo', { id: requestId });

  await askFirst(user);
  const { approvalId } = await (await chat(user, await says(creating(), { text: 'Added.' }))).first('approval');
  await send('POST /assistant/approvals/[approvalId]', { id: approvalId, json: { decision: 'approve' } });
  await updateSettings(user.id, { write_mode: 'direct' });

  const task = (await provider.script([{ ending: 'hang' }])).message;
  const hanging = await openChat(user, await says(calling('SpawnSubagent', { task }), { ending: 'hang' }));
  await send('POST /assistant/subagents/[id]/cancel', { id: (await hanging.first('subagent')).id });
  await send('POST /assistant/runs/[runId]/cancel', { id: (await hanging.first('run')).runId });
  await hanging.finish();

  const { runId } = await (await chat(user, await says({ text: 'Hello.' }))).first('run');
  await send('GET /assistant/runs/[runId]/stream', { id: runId });
  await send('GET /api/v1/conversations');
  await send('GET /api/v1/conversations/[id]', { id: conversationId });
  await send('PATCH /api/v1/conversations/[id]', { id: conversationId, json: { title: 'Coffee' } });
  await send('DELETE /api/v1/conversations/[id]', { id: conversationId });
  await send('GET /admin/ai/ops-metrics');
}
