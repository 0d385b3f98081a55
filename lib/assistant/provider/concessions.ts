interface WireMessage {
  role: string;
  reasoning_content?: string;
}

type WireRequest = Record<string, unknown> & { messages: WireMessage[] };

interface Concession {
  /** How a server words its refusal. */
  complaint: RegExp;
  apply(request: WireRequest): WireRequest;
}

const editReplies = (request: WireRequest, reasoning: (message: WireMessage) => string | undefined): WireRequest => ({
  ...request,
  messages: request.messages.map((message) =>
    message.role === 'assistant' ? { ...message, reasoning_content: reasoning(message) } : message,
  ),
});

/** Servers disagree on these fields, and say so only by refusing a request. The first that fits is tried first. */
const CONCESSIONS = {
  'always-send-reasoning': {
    complaint: /reasoning_content.{0,80}(passed back|missing|required)|missing.{0,20}reasoning_content/i,
    apply: (request) => editReplies(request, (message) => message.reasoning_content ?? ''),
  },
  'never-send-reasoning': { complaint: /reasoning_content/, apply: (request) => editReplies(request, () => undefined) },
  'omit-effort': {
    complaint: /reasoning[_ .]?effort|support (thinking|reasoning)/i,
    apply: (request) => ({ ...request, reasoning_effort: undefined }),
  },
  'omit-temperature': { complaint: /temperature/i, apply: (request) => ({ ...request, temperature: undefined }) },
} satisfies Record<string, Concession>;

export type ConcessionName = keyof typeof CONCESSIONS;

export function concede(body: string, names: Iterable<ConcessionName>): string {
  return [...names].reduce((json, name) => JSON.stringify(CONCESSIONS[name].apply(JSON.parse(json))), body);
}

/** A concession that answers the refusal, and has not been made yet. */
export function concessionFor(refusal: string, made: ReadonlySet<ConcessionName>): ConcessionName | undefined {
  const names = Object.keys(CONCESSIONS) as ConcessionName[];
  return names.find((name) => !made.has(name) && CONCESSIONS[name].complaint.test(refusal));
}
