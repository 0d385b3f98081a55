import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { checkRequest, PROVIDER_KEY, PROVIDER_MODEL } from './check-request';
import { type Script, scriptProvider } from './client';
import { FAULTS, type Fault, openAiError } from './faults';
import { fillIn } from './placeholders';
import type { ScriptOptions, SeenRequest, Step, WireBody } from './script';
import { sendStep } from './send-step';

export interface Provider {
  url: string;
  /** Point an instance, a command or `config()` at the provider with these. */
  settings: { OPENCODE_BASE_URL: string; OPENCODE_API_KEY: string };
  script(steps: Step[], options?: ScriptOptions): Promise<Script>;
  stop(): Promise<void>;
}

interface Loaded extends ScriptOptions {
  id: string;
  steps: Step[];
  requests: SeenRequest[];
  /** Releases that came before their hold. */
  credits: number;
}

function refuse(response: ServerResponse, { status, headers, body }: Fault): void {
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(body);
}

/** A strict OpenAI-compatible server on loopback. Other processes script it through `scriptProvider(url, …)`. */
export async function startProvider(port = 0): Promise<Provider> {
  const scripts = new Map<string, Loaded>();
  const byMessage = new Map<string | undefined, Loaded[]>();
  const releases = new EventEmitter().setMaxListeners(0);

  async function complete(request: IncomingMessage, response: ServerResponse, raw: string): Promise<void> {
    const body: WireBody = JSON.parse(raw);
    const start = body.messages.findLastIndex((message) => message.role === 'user');
    const turn = body.messages.slice(start + 1);
    const script = byMessage
      .get(body.messages[start]?.content ?? '')
      ?.findLast(({ user }) => !user || body.messages[0]?.content?.includes(user));
    const seen: SeenRequest = { headers: request.headers, body, aborted: false };
    if (!script?.repeat || script.requests.length < 10) script?.requests.push(seen);
    response.on('close', () => Object.assign(seen, { aborted: !response.writableEnded }));

    const quirks = script?.quirks ?? [];
    const fault = checkRequest(seen, raw.length, quirks);
    const position = turn.filter((message) => message.role === 'assistant').length;
    const step = fault ? undefined : script?.repeat ? script.steps[position] : script?.steps.shift();
    if (!script || !step) {
      const refusal = fault ?? openAiError(400, 'unscripted', 'No step is scripted for this request.');
      seen.refused = refusal.body;
      return refuse(response, refusal);
    }
    if (step.waitMs) await sleep(step.waitMs);
    if (step.fault) return refuse(response, FAULTS[step.fault]);
    const released = async (): Promise<void> => {
      if (script.credits > 0) script.credits -= 1;
      else await once(releases, script.id);
    };
    await sendStep(fillIn(step, turn), { response, body, quirks, released });
  }

  function control(method: string | undefined, id: string | undefined, raw: string): unknown {
    const script = scripts.get(id ?? '');
    if (method === 'GET') return script?.requests;
    if (script) return releases.emit(script.id) || ++script.credits;
    const loaded: Loaded = { ...JSON.parse(raw), id: randomUUID(), requests: [], credits: 0 };
    scripts.set(loaded.id, loaded);
    byMessage.set(loaded.message, [...(byMessage.get(loaded.message) ?? []), loaded]);
    return loaded.id;
  }

  const server = createServer(async (request, response) => {
    try {
      const raw = await text(request);
      const [, version, resource, id] = request.url?.split('/') ?? [];
      if (request.url === '/v1/chat/completions') await complete(request, response, raw);
      else if (request.url === '/v1/models')
        response.end(JSON.stringify({ data: [{ id: PROVIDER_MODEL }, { id: 'gone' }] }));
      else if (version === 'v1' && resource === 'scripts')
        response.end(JSON.stringify(control(request.method, id, raw)));
      else refuse(response, { status: 404, body: 'Not Found' });
    } catch (error) {
      if (response.headersSent) response.destroy();
      else refuse(response, openAiError(400, 'invalid_request_error', String(error)));
    }
  });
  server.keepAliveTimeout = 120_000;
  await once(server.listen(port, '127.0.0.1', 4096), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  return {
    url,
    settings: { OPENCODE_BASE_URL: url, OPENCODE_API_KEY: PROVIDER_KEY },
    script: (steps, options) => scriptProvider(url, steps, options),
    async stop() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
