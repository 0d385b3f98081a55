import { randomUUID } from 'node:crypto';
import type { LanguageModelV3, LanguageModelV3StreamPart, LanguageModelV3Usage } from '@ai-sdk/provider';
import { simulateReadableStream } from 'ai';
import type { InterpreterContext } from './context';
import { type ToolCall, turnsOf } from './conversation';
import { respond } from './respond';

const usage: LanguageModelV3Usage = {
  inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
  outputTokens: { total: 0, text: 0, reasoning: 0 },
};

function partsOf(step: ToolCall | string): LanguageModelV3StreamPart[] {
  const id = randomUUID();
  if (typeof step !== 'string') {
    return [
      { type: 'tool-call', toolCallId: id, toolName: step.name, input: JSON.stringify(step.input) },
      { type: 'finish', finishReason: { unified: 'tool-calls', raw: undefined }, usage },
    ];
  }
  return [
    { type: 'text-start', id },
    ...step.split(/(?<=\n)/).map((delta) => ({ type: 'text-delta' as const, id, delta })),
    { type: 'text-end', id },
    { type: 'finish', finishReason: { unified: 'stop', raw: undefined }, usage },
  ];
}

/** The built-in interpreter as a language model: each step is one tool call, or the reply. */
export function interpreterModel(context: InterpreterContext): LanguageModelV3 {
  return {
    specificationVersion: 'v3',
    provider: 'daftar',
    modelId: 'interpreter',
    supportedUrls: {},
    doGenerate: () => Promise.reject(new Error('The interpreter only streams')),
    async doStream({ prompt }) {
      const chunks = partsOf(respond(turnsOf(prompt), context));
      return { stream: simulateReadableStream({ chunks, initialDelayInMs: null, chunkDelayInMs: null }) };
    },
  };
}
