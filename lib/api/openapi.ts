import { z } from 'zod';
import { jsonSchemaOf } from '@/lib/input/parse-input';
import manifest from '@/package.json' with { type: 'json' };
import * as answers from './answers';
import type { AnswerName, Contract } from './contract';

/** Contracts by path, then by method. */
export type Contracts = Record<string, Record<string, Contract>>;

function schemaOf(schema: z.ZodType): z.core.JSONSchema.JSONSchema {
  const { $schema: _dialect, ...rest } = jsonSchemaOf(schema);
  return rest;
}

const json = (schema: object): object => ({ 'application/json': { schema } });

const uri = (name: string): string => `#/components/schemas/${name}`;
const named = (name: AnswerName): object => json({ $ref: uri(name) });
const files = (types: string[]): object => Object.fromEntries(types.map((type) => [type, {}]));

function answerSchemas(): object {
  const registry = z.registry<{ id: string }>();
  for (const [id, schema] of Object.entries(answers)) registry.add(schema, { id });
  const { schemas } = z.toJSONSchema(registry, { uri, unrepresentable: 'any' });
  return Object.fromEntries(
    Object.entries(schemas).map(([name, { $schema: _dialect, $id: _id, ...schema }]) => [name, schema]),
  );
}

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

const WRITE_HEADERS = {
  'Change-Id': { description: 'What undoes this write', required: true, schema: { type: 'integer' } },
  'Idempotent-Replayed': { description: 'Sent when this key had made the write already', schema: { const: 'true' } },
};

function operationOf(path: string, method: string, contract: Contract): object {
  const { summary, body, file, status = 200, gives, givesFile, cookieOnly, guarded } = contract;
  const content = file ? files([file]) : body && json(schemaOf(body));
  return {
    operationId: `${method}${path.replace(/\W+/g, '_').replace(/_$/, '')}`,
    summary,
    tags: [path.split('/')[1]],
    parameters: parametersOf(path, contract),
    requestBody: content && { required: true, content },
    security: cookieOnly ? [{ cookie: [] }] : undefined,
    responses: {
      [status]: {
        description: 'Done',
        headers: guarded ? WRITE_HEADERS : undefined,
        content: gives ? named(gives) : givesFile && files(givesFile),
      },
      ...(guarded && {
        202: { description: 'Nothing is written yet: the user must approve it in the app', content: named('Waiting') },
      }),
      default: { description: 'A refusal', content: named('Refused') },
    },
  };
}

/** OpenAPI 3.1, from the zod schemas that check the requests and that type the answers. */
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
      schemas: answerSchemas(),
      securitySchemes: {
        token: { type: 'http', scheme: 'bearer' },
        cookie: { type: 'apiKey', in: 'cookie', name: cookieName },
      },
    },
  };
}
