import { z } from 'zod';
import type { Translator } from '@/lib/i18n/translator';
import { groupBy } from '@/lib/lists/group-by';
import { mend } from './mend';
import { excerpt, invalid, type Refusal } from './refusal';

const jsonSchemas = new WeakMap<z.ZodType, z.core.JSONSchema.JSONSchema>();

export function jsonSchemaOf(schema: z.ZodType): z.core.JSONSchema.JSONSchema {
  const json = jsonSchemas.get(schema) ?? z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  jsonSchemas.set(schema, json);
  return json;
}

function explain(issue: z.core.$ZodIssue, t: Translator): string {
  switch (issue.code) {
    case 'unrecognized_keys':
      return t('input.unknownField', { name: excerpt(issue.keys.join(', ')) });
    case 'invalid_value':
      return issue.input === undefined ? t('input.required') : t('input.oneOf', { options: issue.values.join(', ') });
    case 'too_big':
      return t('input.tooBig', { kind: issue.origin, limit: Number(issue.maximum) });
    case 'too_small':
      if (issue.input === '') return t('input.required');
      return t('input.tooSmall', { kind: issue.origin, limit: Number(issue.minimum) });
    case 'invalid_type':
      return issue.input === undefined ? t('input.required') : t('input.wrongType', { kind: issue.expected });
    default:
      return t('input.invalid');
  }
}

function refuse(issue: z.core.$ZodIssue, t: Translator): Refusal {
  const path = issue.code === 'unrecognized_keys' ? [...issue.path, excerpt(issue.keys[0] ?? '')] : issue.path;
  const field = path.join('.');
  return invalid(field, explain(issue, t), field ? t('input.fixField', { field }) : t('input.sendObject'));
}

/** Checks input from any interface against its schema, or throws a refusal that names the field. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, raw: unknown, t: Translator): z.output<Schema> {
  const parsed = schema.safeParse(mend(jsonSchemaOf(schema), raw), { reportInput: true });
  if (parsed.success) return parsed.data;
  const { issues } = parsed.error;
  const tooMany = issues.find((issue) => issue.code === 'too_big' && issue.origin === 'array');
  // A misspelt field also shows as a missing one, and the misspelling is the cause.
  throw refuse(
    tooMany ?? issues.find((issue) => issue.code === 'unrecognized_keys') ?? (issues[0] as z.core.$ZodIssue),
    t,
  );
}

/** A query string or a form as an object. A repeated name becomes a list. */
export function fromEntries(source: URLSearchParams | FormData): Record<string, unknown> {
  const named = [...groupBy<[string, unknown], string>(source, ([name]) => name)];
  return Object.fromEntries(
    named.map(([name, entries]) => {
      const values = entries.map(([, value]) => value);
      return [name, values.length === 1 ? values[0] : values];
    }),
  );
}
