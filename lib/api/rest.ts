import { z } from 'zod';
import type { Tool } from '@/lib/assistant/tools/tool';
import { readJson } from '@/lib/http/body';
import { readQuery } from '@/lib/http/query';
import { type RouteContext, route } from '@/lib/http/route';
import { parseInput } from '@/lib/input/parse-input';
import { Refusal } from '@/lib/input/refusal';
import type { Read, Write } from '@/lib/ledger/operation';
import { readLedger } from '@/lib/ledger/session';
import type { Answer, AnswerName, Contract } from './contract';
import { outsideWrite } from './outside-write';

type Params = { id?: string };
type Context = RouteContext<Params>;
type Endpoint = ReturnType<typeof route<Params>> & { contract: Contract };

const NO_QUERY = z.strictObject({});

function endpoint(contract: Contract, handle: (context: Context) => Promise<Response>): Endpoint {
  const handler = route<Params>({ accept: contract.cookieOnly ? 'cookie' : 'either' }, (context) => {
    // Ignoring `?account=Cash` beside a body would write to another account than the caller meant.
    if (!contract.query) parseInput(NO_QUERY, readQuery(context.request), context.t);
    return handle(context);
  });
  return Object.assign(handler, { contract });
}

function respond({ status = 200 }: Contract, answer: unknown, headers?: HeadersInit): Response {
  return status === 204 ? new Response(null, { status, headers }) : Response.json(answer, { status, headers });
}

/** `handle` gets the path's id, and the body or the query, whichever the contract names, for its service to check. */
export function jsonRoute<Name extends AnswerName = never>(
  contract: Contract<Name>,
  handle: (
    context: Context & { id: string },
    input: unknown,
  ) => Promise<[Name] extends [never] ? unknown : Answer<Name>>,
): Endpoint {
  return endpoint(contract, async (context) => {
    const { request, params, t } = context;
    const input = contract.body ? await readJson(request, t) : readQuery(request);
    return respond(contract, await handle({ ...context, id: params?.id ?? '' }, input));
  });
}

/** What cannot be an id is not found, like any id that is not the user's. */
function pathId({ params, t }: Context): number | undefined {
  if (params?.id === undefined) return undefined;
  if (!/^\d{1,15}$/.test(params.id)) throw new Refusal('NOT_FOUND', t('ledger.notFound'));
  return Number(params.id);
}

/** The service's arguments are the query, or come from the path's id. Its `data` is the body. */
export function readRoute<Name extends AnswerName>(
  contract: Contract<Name> & { gives: Name },
  service: Read<NoInfer<Answer<Name>>>,
  byId?: (id?: number) => object,
): Endpoint {
  return endpoint({ query: byId ? undefined : service.schema, ...contract }, async (context) => {
    const input = byId ? byId(pathId(context)) : readQuery(context.request);
    return respond(contract, (await readLedger(context.user.id, (ledger) => service(ledger, input))).data);
  });
}

interface WriteRoute<Body, Data extends object, Name extends AnswerName> extends Contract<Name> {
  /** Named, and not just run, so that a write that waits for approval can be run later. */
  tool: Tool & { writes: true; service: Write<Data> };
  body?: z.ZodType<Body>;
  /** The tool's arguments. Without this they are the body, or the query. */
  call?(body: Body, id?: number): unknown;
  /** Picks the answer from the tool's `data`. Only a 204 has none. */
  answer?(data: Data): NoInfer<Omit<Answer<Name>, 'change_id'>>;
}

export function writeRoute<Body, Data extends object, Name extends AnswerName>({
  tool,
  call,
  answer,
  ...contract
}: WriteRoute<Body, Data, Name>): Endpoint {
  const { body, query } = contract;
  return endpoint({ ...contract, guarded: true }, async (context) => {
    const { request, t } = context;
    const id = pathId(context);
    const sent = body ? parseInput(body, await readJson(request, t), t) : query && readQuery(request);
    const result = await outsideWrite(context, {
      source: 'api',
      tool,
      input: call ? call(sent as Body, id) : sent,
      idempotencyKey: request.headers.get('idempotency-key') || undefined,
    }).catch((error: unknown) => {
      // The caller sent one item, not a list of one.
      if (call && error instanceof Refusal)
        error.details.field = error.details.field?.replace(/^(transactions|updates)\.0\.?/, '');
      throw error;
    });
    if ('status' in result) return Response.json(result, { status: 202 });
    const { change_id } = result.data;
    const headers = { 'Change-Id': String(change_id), ...(result.repeated && { 'Idempotent-Replayed': 'true' }) };
    return respond(contract, { ...answer?.(result.data as Data), change_id }, headers);
  });
}
