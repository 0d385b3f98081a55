import type { LanguageModelV3Prompt, LanguageModelV3ToolResultOutput } from '@ai-sdk/provider';

export interface ToolCall {
  name: string;
  input: Record<string, unknown>;
}

export interface ToolResult {
  name: string;
  ok: boolean;
  summary?: string;
  data?: unknown;
  code?: string;
  message?: string;
}

/** One message of the user's, with what has been said and done about it. */
export interface Turn {
  message: string;
  reply: string;
  results: ToolResult[];
}

function readResult(name: string, output: LanguageModelV3ToolResultOutput): ToolResult {
  if (output.type === 'execution-denied') return { name, ok: false, code: 'DECLINED' };
  try {
    const value = typeof output.value === 'string' ? JSON.parse(output.value) : output.value;
    return { ok: false, ...value, name };
  } catch {
    return { name, ok: false };
  }
}

/** The interpreter keeps no state: all that it remembers is in the prompt. The last turn is the one to answer. */
export function turnsOf(prompt: LanguageModelV3Prompt): Turn[] {
  const turns: Turn[] = [];
  for (const { role, content } of prompt) {
    if (role === 'user') turns.push({ message: '', reply: '', results: [] });
    const turn = turns.at(-1);
    if (!turn || role === 'system') continue;
    for (const part of content) {
      if (part.type === 'text') turn[role === 'user' ? 'message' : 'reply'] += part.text;
      if (part.type === 'tool-result') turn.results.push(readResult(part.toolName, part.output));
    }
  }
  return turns;
}
