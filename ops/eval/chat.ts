import { startChat } from '@/lib/assistant/chat/start-chat';
import type { Frame, HistoryEntry, ToolCallFrame, ToolResultFrame } from '@/lib/assistant/frames';
import { Tally } from '@/lib/assistant/metrics/tally';
import { translator } from '@/lib/i18n/translator';
import type { Profile } from '@/lib/ledger/profile';

/** The last reply of a chat, and what the whole chat cost. */
export interface Exchange {
  text: string;
  frames: Frame[];
  calls: ToolCallFrame[];
  results: ToolResultFrame[];
  steps: number;
  tokens: number;
  milliseconds: number;
}

/** Sends the messages as one temporary chat, through all that the route runs once it knows the user. */
export async function chat(profile: Profile, messages: readonly string[]): Promise<Exchange> {
  const started = performance.now();
  const history: HistoryEntry[] = [];
  let [frames, text, steps, tokens] = [[] as Frame[], '', 0, 0];
  for (const message of messages) {
    const tally = new Tally();
    const sent: Frame[] = [];
    const source = await startChat(profile.id, { message, history }, translator(profile), tally);
    await source((frame) => sent.push(frame), new AbortController().signal);
    frames = sent;
    text = frames.map((frame) => (frame.type === 'text' ? frame.delta : '')).join('');
    steps += tally.steps;
    tokens += tally.inputTokens + tally.outputTokens;
    history.push({ role: 'user', content: message }, { role: 'assistant', content: text });
  }
  const calls = frames.filter((frame) => frame.type === 'tool_call');
  const results = frames.filter((frame) => frame.type === 'tool_result');
  return { text, frames, calls, results, steps, tokens, milliseconds: performance.now() - started };
}
