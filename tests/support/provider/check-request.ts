import { type Fault, openAiError, zenError } from './faults';
import type { Quirk, SeenRequest, WireMessage } from './script';

export const PROVIDER_KEY = 'scripted-provider-key';
export const PROVIDER_MODEL = 'hy3';

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;
const PLAIN_KEYWORDS = new Set([
  'type',
  'description',
  'enum',
  'properties',
  'required',
  'items',
  'additionalProperties',
]);
/** The gateway cuts longer input silently. Here it fails, so that a test notices. */
const MOST_CHARACTERS = 192_000 * 3;

function schemaFault(schema: Record<string, unknown>): string | undefined {
  const keyword = Object.keys(schema).find((key) => !PLAIN_KEYWORDS.has(key));
  if (keyword) return `unsupported schema keyword ${keyword}`;
  if (typeof schema.type !== 'string') return 'a schema needs exactly one type';
  if (Array.isArray(schema.items)) return 'tuple items are not supported';
  const children = [...Object.values(schema.properties ?? {}), ...(schema.items ? [schema.items] : [])];
  return children.map(schemaFault).find(Boolean);
}

function isJsonObject(text: string): boolean {
  try {
    return JSON.parse(text).constructor === Object;
  } catch {
    return false;
  }
}

/** The chat template drops ids, so each call must be answered at once and in order. */
function historyFault(messages: WireMessage[]): string | undefined {
  const seen = new Set<string>();
  let open: string[] = [];
  for (const [index, message] of messages.entries()) {
    if (message.role === 'tool') {
      if (message.tool_call_id !== open.shift()) return 'a tool result is out of call order';
      continue;
    }
    if (open.length > 0) return 'a tool call has no result';
    if (!['system', 'user', 'assistant'].includes(message.role)) return `unknown role ${message.role}`;
    if (message.role === 'system' && index > 0) return 'a system message is not at the top';
    if (!message.content && !message.tool_calls?.length) return 'a message is empty';
    open = message.tool_calls?.map((call) => call.id) ?? [];
    for (const call of message.tool_calls ?? []) {
      if (!call.id || seen.has(call.id)) return 'a tool call id is missing or repeated';
      if (!isJsonObject(call.function.arguments)) return 'tool call arguments are not a JSON object';
      seen.add(call.id);
    }
  }
  if (open.length > 0) return 'a tool call has no result';
  return ['user', 'tool'].includes(messages.at(-1)?.role ?? '') ? undefined : 'the last message asks for no answer';
}

function quirkFault({ body }: SeenRequest, quirks: Quirk[]): Fault | undefined {
  const callers = body.messages.filter((message) => message.tool_calls);
  if (quirks.includes('refuses-effort-with-tools') && body.tools && body.reasoning_effort) {
    const message = 'Function tools with reasoning_effort are not supported for this model.';
    return openAiError(400, 'unsupported_parameter', message, 'reasoning_effort');
  }
  if (quirks.includes('refuses-temperature') && (body.temperature ?? 1) !== 1) {
    return openAiError(400, 'unsupported_value', "Unsupported value: 'temperature' only supports 1.", 'temperature');
  }
  if (quirks.includes('needs-reasoning-back') && callers.some((message) => message.reasoning_content === undefined)) {
    return openAiError(400, 'invalid_request_error', 'The reasoning_content in thinking mode must be passed back.');
  }
  if (quirks.includes('refuses-reasoning-back') && body.messages.some((message) => 'reasoning_content' in message)) {
    return openAiError(400, 'wrong_api_format', "property 'messages.2.assistant.reasoning_content' is unsupported");
  }
  return undefined;
}

/** Refuses what the gateway refuses, and what it would accept but get wrong. */
export function checkRequest(request: SeenRequest, size: number, quirks: Quirk[]): Fault | undefined {
  const { headers, body } = request;
  if (headers.authorization !== `Bearer ${PROVIDER_KEY}`) return zenError(401, 'AuthError');
  if (!UUID.test(String(headers['x-opencode-session']))) return zenError(400, 'MissingSessionID');
  if (body.model !== PROVIDER_MODEL) return zenError(401, 'ModelError');
  const problem = [
    !/^Daftar\/\d/.test(String(headers['user-agent'])) && 'the User-Agent does not name Daftar and its version',
    body.stream !== true && 'only streams are scripted',
    size > MOST_CHARACTERS && 'the input would be cut',
    ![undefined, 'auto', 'none'].includes(body.tool_choice as string) && 'tool_choice may be auto or none',
    ...(body.tools ?? []).map((tool) => schemaFault({ ...tool.function.parameters })),
    historyFault(body.messages),
  ].find(Boolean);
  return problem ? openAiError(400, 'invalid_request_error', problem) : quirkFault(request, quirks);
}
