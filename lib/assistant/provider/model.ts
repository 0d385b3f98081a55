import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import type { LanguageModel } from 'ai';
import { config } from '@/lib/config/config';
import manifest from '@/package.json' with { type: 'json' };
import { type ConcessionName, concede, concessionFor } from './concessions';
import { callError, classify } from './failure';
import { tidyStream } from './tidy-stream';

const NAME = 'opencode';

/** What `streamText` needs to call a model. */
export interface ModelSettings {
  model: LanguageModel;
  temperature?: number;
  providerOptions?: Record<string, { reasoningEffort?: string }>;
}

async function post(url: string, init: RequestInit, idleMs: number): Promise<{ response: Response; refusal?: string }> {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), idleMs);
  try {
    const signal = AbortSignal.any([patience.signal, ...(init.signal ? [init.signal] : [])]);
    const response = await fetch(url, { ...init, signal, cache: 'no-store' });
    const streams = response.ok && !/html|application\/json/.test(response.headers.get('content-type') ?? '');
    return { response, refusal: streams ? undefined : await response.text() };
  } catch (error) {
    init.signal?.throwIfAborted();
    const identifier = ((error as Error).cause as NodeJS.ErrnoException | undefined)?.code;
    throw callError({ code: patience.signal.aborted ? 'PROVIDER_TIMEOUT' : 'PROVIDER_UNREACHABLE', identifier });
  } finally {
    clearTimeout(timer);
  }
}

async function ask(url: string, init: RequestInit, concessions: Set<ConcessionName>): Promise<Response> {
  const idleMs = config().AI_IDLE_TIMEOUT * 1000;
  const { response, refusal } = await post(url, { ...init, body: concede(String(init.body), concessions) }, idleMs);
  if (refusal === undefined && response.body) return new Response(tidyStream(response.body, idleMs));

  const failure = classify(refusal ?? '', response.status, response.headers.get('retry-after'));
  const concession = failure.code === 'PROVIDER_REQUEST' && concessionFor(refusal ?? '', concessions);
  if (!concession) throw callError(failure);
  return ask(url, init, concessions.add(concession));
}

/** The configured model, for one reply. `session` is the chat's UUID; `concessions` fills with what the server refused. */
export function providerModel(session: string, concessions = new Set<ConcessionName>()): ModelSettings {
  const { OPENCODE_BASE_URL, OPENCODE_API_KEY, AI_MODEL, AI_TEMPERATURE, AI_REASONING_EFFORT } = config();
  const provider = createOpenAICompatible({
    name: NAME,
    baseURL: OPENCODE_BASE_URL,
    apiKey: OPENCODE_API_KEY,
    includeUsage: true,
    fetch: (url, init = {}) => {
      // Set last, since the SDK puts its own name in the User-Agent.
      const headers = { ...init.headers, 'user-agent': `Daftar/${manifest.version}`, 'x-opencode-session': session };
      return ask(String(url), { ...init, headers }, concessions);
    },
  });
  return {
    model: provider.chatModel(AI_MODEL),
    temperature: AI_TEMPERATURE,
    providerOptions: { [NAME]: { reasoningEffort: AI_REASONING_EFFORT } },
  };
}
