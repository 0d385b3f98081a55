import { z } from 'zod';
import { jsonSchemaOf } from '@/lib/input/parse-input';
import { REFUSAL_STATUS } from '@/lib/input/refusal';
import manifest from '@/package.json' with { type: 'json' };
import type { Contract } from './contract';

/** Contracts by path, then by method. */
export type Contracts = Record<string, Record<string, Contract>>;

const errorSchema = z.object({
  error: z.object({
    code: z.enum([...Object.keys(REFUSAL_STATUS), 'INTERNAL']),
    message: z.string().describe('In the user’s language'),
    field: z.string().optional(),
    hint: z.string().optional(),
  }),
});

function schemaOf(schema: z.ZodType): z.core.JSONSchema.JSONSchema {
  const { $schema: _dialect, ...rest } = jsonSchemaOf(schema);
  return rest;
}

const json = (schema: object): object => ({ 'application/json': { schema } });

function parametersOf(path: string, { query, guarded }: Contract): object[] {
  const { properties = {}, required = [] } = query ? schemaOf(query) : {};
  const text = { type: 'string' };
  return [
    ...[...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({ name, in: 'path', required: true, schema: text })),
    ...Object.entries(properties).map(([name, schema]) => ({
      name,
      in: 'query',
      required: required.includes(name),
      schema,
    })),
    ...(guarded ? [{ name: 'Idempotency-Key', in: 'header', schema: text }] : []),
  ];
}

function operationOf(path: string, method: string, contract: Contract): object {
  const { summary, body, file, status = 200, gives = 'Done', cookieOnly, guarded } = contract;
  const content = file ? { [file]: {} } : body && json(schemaOf(body));
  return {
    operationId: `${method}${path.replace(/\W+/g, '_').replace(/_$/, '')}`,
    summary,
    tags: [path.split('/')[1]],
    parameters: parametersOf(path, contract),
    requestBody: content && { required: true, content },
    security: cookieOnly ? [{ cookie: [] }] : undefined,
    responses: {
      [status]: { description: gives },
      ...(guarded && { 202: { description: 'Nothing is written yet: the user must approve it in the app' } }),
      default: { description: 'A refusal', content: json({ $ref: '#/components/schemas/Error' }) },
    },
  };
}

/** OpenAPI 3.1, from the zod schemas that check the requests. */
export function openApiDocument(contracts: Contracts, cookieName: string): object {
  const paths = Object.entries(contracts).map(([path, methods]) => [
    `/api/v1${path}`,
    Object.fromEntries(
      Object.entries(methods).map(([method, contract]) => [
        method.toLowerCase(),
        operationOf(path, method.toLowerCase(), contract),
      ]),
    ),
  ]);
  return {
    openapi: '3.1.0',
    info: {
      title: 'Daftar',
      version: manifest.version,
      description: 'Amounts are decimal strings. Dates are YYYY-MM-DD.',
    },
    security: [{ token: [] }, { cookie: [] }],
    paths: Object.fromEntries(paths),
    components: {
      schemas: { Error: schemaOf(errorSchema) },
      securitySchemes: {
        token: { type: 'http', scheme: 'bearer' },
        cookie: { type: 'apiKey', in: 'cookie', name: cookieName },
      },
    },
  };
}
