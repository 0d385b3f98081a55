import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { type LanguageModel, wrapLanguageModel } from 'ai';
import { config } from '@/lib/config/config';
import { processWide } from '@/lib/config/process-wide';
import manifest from '@/package.json' with { type: 'json' };
import { type ConcessionName, concede, concessionFor } from './concessions';
import { callError, classify } from './failure';
import { fewParts } from './few-parts';
import { type Posting, post, startOf } from './post';
import { type OnText, readAnswer } from './read-answer';
import type { ThinkingHabit } from './think-tags';

const NAME = 'opencode';

/** What `streamText` needs to call a model. */
export interface ModelSettings {
  model: LanguageModel;
  temperature?: number;
  providerOptions?: Record<string, { reasoningEffort?: string }>;
}

export function thinkingHabit(): ThinkingHabit {
  return processWide('thinking-habit', () => ({ startsInThought: false }));
}

async function ask(posting: Posting, concessions: Set<ConcessionName>, onText: OnText): Promise<object> {
  const response = await post({ ...posting, body: concede(posting.body, concessions) });
  const { statusCode = 500, headers } = response;
  const streams = statusCode === 200 && !/html|application\/json/.test(headers['content-type'] ?? '');
  if (streams) return readAnswer(response, thinkingHabit(), onText);

  const refusal = await startOf(response);
  const failure = classify(refusal, statusCode, headers['retry-after']);
  const concession = failure.code === 'PROVIDER_REQUEST' && concessionFor(refusal, concessions);
  if (!concession) throw callError(failure);
  return ask(posting, concessions.add(concession), onText);
}

/**
 * The configured model, for one request at a time. `session` is the chat's UUID, and `concessions` fills with what the
 * server refuses. The library writes each request and reads each whole answer; the stream between them is read here.
 */
export function providerModel(session: string, concessions = new Set<ConcessionName>()): ModelSettings {
  const { OPENCODE_BASE_URL, OPENCODE_API_KEY, AI_MODEL, AI_TEMPERATURE, AI_REASONING_EFFORT, AI_IDLE_TIMEOUT } =
    config();
  let listener: OnText;
  const provider = createOpenAICompatible({
    name: NAME,
    baseURL: OPENCODE_BASE_URL,
    apiKey: OPENCODE_API_KEY,
    transformRequestBody: (body) => ({ ...body, stream: true, stream_options: { include_usage: true } }),
    async fetch(url, init = {}) {
      // Set last, since the SDK puts its own name in the User-Agent.
      const headers = {
        ...(init.headers as object),
        'user-agent': `Daftar/${manifest.version}`,
        'x-opencode-session': session,
      };
      const posting = {
        url: String(url),
        headers,
        body: String(init.body),
        signal: init.signal ?? undefined,
        idleMs: AI_IDLE_TIMEOUT * 1000,
      };
      return Response.json(await ask(posting, concessions, listener));
    },
  });
  const model = wrapLanguageModel({
    model: provider.chatModel(AI_MODEL),
    middleware: {
      specificationVersion: 'v3',
      wrapStream: ({ doGenerate }) =>
        fewParts((onText) => {
          listener = onText;
          return doGenerate();
        }),
    },
  });
  return { model, temperature: AI_TEMPERATURE, providerOptions: { [NAME]: { reasoningEffort: AI_REASONING_EFFORT } } };
}
