import { randomUUID } from 'node:crypto';
import { streamText } from 'ai';
import type { ConcessionName } from '@/lib/assistant/provider/concessions';
import { type Failure, failureBehind, type ProviderCode } from '@/lib/assistant/provider/failure';
import { providerModel, thinkingHabit } from '@/lib/assistant/provider/model';
import { declareTools } from '@/lib/assistant/reply/converse';
import { REPLY_TOOLS } from '@/lib/assistant/reply/reply-calls';
import { type Config, config } from '@/lib/config/config';
import { SetupError } from '@/lib/config/setup-error';

const QUESTION = 'Call ListTransactions to show my latest transaction.';

const ADVICE: Record<ProviderCode, (settings: Config) => string> = {
  PROVIDER_AUTH: ({ OPENCODE_API_KEY }) =>
    OPENCODE_API_KEY
      ? 'The provider does not accept the key. Check OPENCODE_API_KEY.'
      : 'The provider wants a key. Set OPENCODE_API_KEY.',
  PROVIDER_FUNDS: () =>
    'The account has no credit left, or has reached its spending limit. Top it up with the provider.',
  PROVIDER_MODEL: ({ AI_MODEL }) =>
    `The model "${AI_MODEL}" was not found there. Check AI_MODEL, and that OPENCODE_BASE_URL ends just before /chat/completions.`,
  PROVIDER_REFUSED: () =>
    "The provider refuses this server, for its region or the account's data policy. Check the account, or use another provider.",
  PROVIDER_ALLOWANCE: () => "The plan's usage allowance is spent. Wait for it to return, or use another provider.",
  PROVIDER_BUSY: () => 'The provider is limiting the rate of requests. Try again shortly.',
  PROVIDER_FAULT: () =>
    'The answer was a server error, or was not a stream. Check OPENCODE_BASE_URL, or try again later.',
  PROVIDER_UNREACHABLE: () =>
    'Nothing answers at that address. Check OPENCODE_BASE_URL, the network, and that the server is running.',
  PROVIDER_TIMEOUT: ({ AI_IDLE_TIMEOUT }) =>
    `The provider was silent for ${AI_IDLE_TIMEOUT} s. If the model is just slow, raise AI_IDLE_TIMEOUT.`,
  PROVIDER_CUT_OFF: () =>
    "The stream broke off. Check any proxy on the way, and the model's context and output limits.",
  PROVIDER_REQUEST: () => 'The provider refused the request. Check that AI_MODEL names a model that can call tools.',
};

const SAVINGS: Partial<Record<ConcessionName, string>> = {
  'omit-effort': 'It refuses reasoning_effort. Set AI_REASONING_EFFORT=omit to save a request in each reply.',
  'omit-temperature': 'It refuses this temperature. Set AI_TEMPERATURE=omit to save a request in each reply.',
};

const UNMARKED_REASONING =
  "Its reasoning has no opening tag, so the first reply after a start may show it. Turn on the server's reasoning parser.";

function explain({ code, status, identifier, retryAfterSeconds }: Failure): string {
  const wait = retryAfterSeconds && `retry after ${Math.ceil(retryAfterSeconds / 60)} min`;
  const facts = [status && `HTTP ${status}`, identifier, wait].filter(Boolean).join(', ');
  return ADVICE[code](config()) + (facts && ` (${facts})`);
}

/** One streamed request with the real tools, since a provider's list of models proves nothing. No ledger data is sent. */
export async function checkModel(): Promise<string[]> {
  const { hasModel, AI_MODEL, OPENCODE_BASE_URL } = config();
  if (!hasModel) {
    return [
      'None is set, so the built-in interpreter answers.',
      'To connect one, set OPENCODE_API_KEY or OPENCODE_BASE_URL.',
    ];
  }
  const { origin, pathname } = new URL(OPENCODE_BASE_URL);
  const model = `${AI_MODEL} at ${origin}${pathname}`;
  const concessions = new Set<ConcessionName>();
  const errors: unknown[] = [];
  const started = performance.now();
  const result = streamText({
    ...providerModel(randomUUID(), concessions),
    prompt: QUESTION,
    tools: declareTools(REPLY_TOOLS),
    maxRetries: 0,
    timeout: 300_000,
    onError: ({ error }) => void errors.push(error),
  });
  const calls = await Promise.resolve(result.toolCalls).catch(() => []);
  const failure = failureBehind(errors[0]);
  if (errors.length > 0) throw new SetupError(`${model}\n${failure ? explain(failure) : errors[0]}`);
  if (!calls.some((call) => !call.invalid)) {
    throw new SetupError(
      `${model}\nIt answered, but made no usable tool call. Choose a model that can call tools, and turn that on in its server.`,
    );
  }
  const seconds = ((performance.now() - started) / 1000).toFixed(1);
  return [
    `${model} made a streamed tool call in ${seconds} s.`,
    ...[...concessions].flatMap((name) => SAVINGS[name] ?? []),
    ...(thinkingHabit().startsInThought ? [UNMARKED_REASONING] : []),
  ];
}
