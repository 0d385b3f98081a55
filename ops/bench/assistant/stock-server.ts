// The peer: `streamText` and its UI stream as the SDK's guide shows them, on bare `node:http`, with no sign-in or database.
import { randomUUID } from 'node:crypto';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { jsonSchema, stepCountIs, streamText, type ToolSet } from 'ai';
import type { WireBody } from '@/tests/support/provider/script';

export interface StockSetup {
  baseURL: string;
  apiKey: string;
  /** A request of Daftar's, so that both send the same instructions and tools. */
  like: WireBody;
}

process.once('message', ({ baseURL, apiKey, like }: StockSetup) => {
  const model = createOpenAICompatible({ name: 'stock', baseURL, apiKey, includeUsage: true })(like.model);
  const tools: ToolSet = Object.fromEntries(
    (like.tools ?? []).map(({ function: { name, description, parameters } }) => [
      name,
      { description, inputSchema: jsonSchema(parameters), execute: (data: unknown) => ({ ok: true, data }) },
    ]),
  );
  const server = createServer(async (request, response) => {
    const { message } = (await json(request)) as { message: string };
    const gone = new AbortController();
    response.on('close', () => gone.abort());
    streamText({
      model,
      system: like.messages[0]?.content ?? '',
      prompt: message,
      tools,
      stopWhen: stepCountIs(10),
      abortSignal: gone.signal,
      headers: { 'user-agent': 'Daftar/0-benchmark', 'x-opencode-session': randomUUID() },
    }).pipeUIMessageStreamToResponse(response);
  });
  server.listen(0, '127.0.0.1', 4096, () => process.send?.((server.address() as AddressInfo).port));
});
process.on('disconnect', () => process.exit());
