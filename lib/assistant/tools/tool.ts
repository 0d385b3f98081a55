import type { z } from 'zod';
import { jsonSchemaOf } from '@/lib/input/parse-input';
import type { Read, Write } from '@/lib/ledger/operation';

/** Types, enums and descriptions only: some models refuse any other keyword. The zod schema checks the rest. */
export interface PlainSchema {
  type: 'object' | 'array' | 'string' | 'integer' | 'boolean';
  description?: string;
  enum?: string[];
  items?: PlainSchema;
  properties?: Record<string, PlainSchema>;
  required?: string[];
}

type Handler =
  | { writes: false; service: Read }
  /** `destructive`: it can change or remove what is there, not only add. */
  | { writes: true; service: Write; destructive: boolean };

type Definition = Handler & { name: string; description: string };

/** Its card's label is the message `ledger.tools.<name>`. */
export type Tool = Definition & { parameters: PlainSchema };

function plain(schema: z.core.JSONSchema.JSONSchema): PlainSchema {
  const { type, description, enum: options, items, properties, required } = schema;
  const fields = Object.entries(properties ?? {}).map(([name, field]) => [name, plain(field as typeof schema)]);
  return {
    type: type as PlainSchema['type'],
    ...(description && { description }),
    ...(options && { enum: options.map(String) }),
    ...(items && { items: plain(items as typeof schema) }),
    ...(properties && { properties: Object.fromEntries(fields) }),
    ...(required?.length && { required }),
  };
}

export function parametersOf(schema: z.ZodType): PlainSchema {
  return plain(jsonSchemaOf(schema));
}

export function defineTool<const Own extends Definition>(definition: Own): Own & { parameters: PlainSchema } {
  return { ...definition, parameters: parametersOf(definition.service.schema) };
}

/** The arguments in brief, for a caller that got them wrong: `{"ids": ["integer"], "note?": "string"}`. */
export function outline({ type, enum: options, description, items, properties, required }: PlainSchema): unknown {
  if (items) return [outline(items)];
  if (!properties) return options?.join('|') ?? description ?? type;
  return Object.fromEntries(
    Object.entries(properties).map(([name, field]) => [required?.includes(name) ? name : `${name}?`, outline(field)]),
  );
}
