import type { z } from 'zod';
import { toLatinDigits } from '@/lib/text/digits';
import { toStorable } from '@/lib/text/storable';

type Schema = z.core.JSONSchema.JSONSchema;

/** A JSON number with more digits than this has already lost some. */
const EXACT_DIGITS = 15;

function decoded(value: unknown): unknown {
  if (typeof value !== 'string' || !/^\s*[[{"]/.test(value)) return value;
  try {
    return decoded(JSON.parse(value));
  } catch {
    return value;
  }
}

function mendString(schema: Schema, value: unknown): unknown {
  if (typeof value === 'number') {
    const exact = Number.isSafeInteger(value) || String(value).replace(/\D/g, '').length <= EXACT_DIGITS;
    return exact ? String(value) : value;
  }
  if (typeof value !== 'string') return value;
  const lowered = value.trim().toLowerCase();
  return schema.enum?.find((option) => String(option).toLowerCase() === lowered) ?? toStorable(value);
}

function mendObject(schema: Schema, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  const entries = Object.entries(value).flatMap(([key, field]) => {
    const known = schema.properties && Object.hasOwn(schema.properties, key) && schema.properties[key];
    if (typeof known !== 'object') return [[key, field]];
    // Only free text can be cleared with "". Elsewhere it is a form's way to send nothing.
    const unsent = field === null || field === undefined || (field === '' && (known.type !== 'string' || known.enum));
    return unsent ? [] : [[key, mend(known, field)]];
  });
  return Object.fromEntries(entries);
}

/** Undoes the lossless slips of models, query strings and forms. Anything else is left for the schema to refuse. */
export function mend(schema: Schema, value: unknown): unknown {
  switch (schema.type) {
    case 'object':
      return mendObject(schema, decoded(value));
    case 'array': {
      const list = decoded(value);
      // One item too many is enough for the refusal, however long the list is.
      const items = Array.isArray(list) ? list.slice(0, (schema.maxItems ?? list.length) + 1) : [value];
      return items.map((item) => mend((schema.items ?? {}) as Schema, item));
    }
    case 'string':
      return mendString(schema, value);
    case 'integer':
    case 'number':
      return typeof value === 'string' && /^\s*-?\d+\s*$/.test(toLatinDigits(value))
        ? Number(toLatinDigits(value))
        : value;
    case 'boolean':
      return typeof value === 'string' && /^(true|on|false)$/i.test(value) ? !/^f/i.test(value) : value;
    default:
      return value;
  }
}
