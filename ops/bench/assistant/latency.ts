import { randomUUID } from 'node:crypto';
import { askFirst, creating, savedChat } from '@/tests/support/assistant';
import { chat, FrameStream, openChat, sendDecision } from '@/tests/support/frame-stream';
import type { HttpUser } from '@/tests/support/http-user';
import type { Provider } from '@/tests/support/provider/server';
import type { Bench } from '../runner/bench';
import { median, medianTime } from '../runner/measure';

/** The median of a time that `work` takes itself, leaving out as many first runs as it counts. */
async function medianOf(runs: number, work: () => Promise<number>): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < 2 * runs; run++) times.push(await work());
  return median(times.slice(runs));
}

/** The scripted model answers at once, and what little it takes is counted as ours. */
export async function firstToken(bench: Bench, provider: Provider, user: HttpUser, rows: number): Promise<void> {
  const { message } = await provider.script([{ text: ['Hello'] }], { repeat: true });
  for (const [kind, body] of Object.entries({ temporary: {}, saved: { conversationId: randomUUID() } })) {
    const value = await medianOf(bench.quick ? 10 : 50, async () => {
      const start = performance.now();
      const reply = await openChat(user, { message, requestId: randomUUID(), ...body });
      await reply.first('text');
      const time = performance.now() - start;
      return reply.finish().then(() => time);
    });
    const work = `our share of the time to first token, ${kind} chat, ${rows.toLocaleString('en')} rows`;
    bench.report({ work, value, unit: 'ms', target: { under: 25 } });
  }
}

export async function approval(bench: Bench, provider: Provider, user: HttpUser): Promise<void> {
  await askFirst(user);
  const script = await provider.script([creating(), { text: 'Added.', holdAfter: 0 }], { repeat: true });
  const conversationId = randomUUID();
  const value = await medianOf(bench.quick ? 3 : 15, async () => {
    const { approvalId } = await (await chat(user, { message: script.message, conversationId })).first('approval');
    const start = performance.now();
    const reply = await FrameStream.of(sendDecision(user, approvalId, 'approve'));
    await reply.first('tool_result', ({ ok }) => ok);
    const time = performance.now() - start;
    await script.release();
    return reply.finish().then(() => time);
  });
  bench.report({
    work: 'from Approve to tool_result, with the model silent',
    value,
    unit: 'ms',
    target: { under: 100 },
  });
}

export async function openingChats(bench: Bench, provider: Provider, user: HttpUser): Promise<void> {
  const { message } = await provider.script([creating(), { text: ['Added **12.50 SAR** for a latte.'] }], {
    repeat: true,
  });
  const chatOf = async (messages: number): Promise<() => Promise<number>> => {
    const conversationId = randomUUID();
    for (let turn = 0; turn < messages / 2; turn++) await chat(user, { message, conversationId });
    return () => medianTime(() => savedChat(user, conversationId), { runs: 100, warmUps: 50 });
  };
  const [short, long] = [await chatOf(20), await chatOf(bench.quick ? 100 : 1_000)];
  const value = (await long()) / (await short());
  bench.report({
    work: 'opening a 1,000-message chat, against a 20-message one',
    value,
    unit: '×',
    target: { under: 2 },
  });
}
