import type { z } from 'zod';
import type { Tool } from '@/lib/assistant/tools/tool';
import { readJson } from '@/lib/http/body';
import { readQuery } from '@/lib/http/query';
import { type RouteContext, route } from '@/lib/http/route';
import { parseInput } from '@/lib/input/parse-input';
import { Refusal } from '@/lib/input/refusal';
import type { Read, Write } from '@/lib/ledger/operation';
import { readLedger } from '@/lib/ledger/session';
import { type Contract, withContract } from './contract';
import { outsideWrite } from './outside-write';

type Params = { id?: string };
export type Endpoint = ReturnType<typeof route<Params>> & { contract: Contract };

/** What cannot be an id is not found, like any id that is not the user's. */
function pathId({ params, t }: RouteContext<Params>): number | undefined {
  if (params?.id === undefined) return undefined;
  if (!/^\d{1,15}$/.test(params.id)) throw new Refusal('NOT_FOUND', t('ledger.notFound'));
  return Number(params.id);
}

/** The service's arguments are the query, or come from the path's id. Its `data` is the body. */
export function readRoute(contract: Contract, service: Read, byId?: (id?: number) => object): Endpoint {
  const handler = route<Params>({ accept: 'either' }, async (context) => {
    const input = byId ? byId(pathId(context)) : readQuery(context.request);
    return Response.json((await readLedger(context.user.id, (ledger) => service(ledger, input))).data);
  });
  return withContract({ query: byId ? undefined : service.schema, ...contract }, handler);
}

interface WriteRoute<Body, Data extends object> extends Contract {
  /** Named, and not just run, so that a write that waits for approval can be run later. */
  tool: Tool & { writes: true; service: Write<Data> };
  body?: z.ZodType<Body>;
  /** The tool's arguments. Without this they are the body, or the query. */
  call?(body: Body, id?: number): unknown;
  /** The part of the tool's `data` that is the answer. */
  answer?(data: Data): object | undefined;
}

export function writeRoute<Body, Data extends object>({
  tool,
  call,
  answer,
  ...contract
}: WriteRoute<Body, Data>): Endpoint {
  const { body, query, status = 200 } = contract;
  const handler = route<Params>({ accept: 'either' }, async (context) => {
    const { request, t } = context;
    const id = pathId(context);
    const sent = body ? parseInput(body, await readJson(request, t), t) : query && readQuery(request);
    const input = call ? call(sent as Body, id) : sent;
    const result = await outsideWrite(context, {
      source: 'api',
      tool,
      input,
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
    if (status === 204) return new Response(null, { status, headers });
    return Response.json({ ...(answer ? answer(result.data as Data) : result.data), change_id }, { status, headers });
  });
  return withContract({ ...contract, guarded: true }, handler);
}
