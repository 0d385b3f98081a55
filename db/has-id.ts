import { type RawBuilder, sql } from 'kysely';
import { z } from 'zod';

/** Matches a row by an id that a caller sent. Anything but a UUID matches nothing, where Postgres would raise. */
export function hasUuid(id: unknown): RawBuilder<boolean> {
  return sql<boolean>`id = ${z.guid().safeParse(id).data ?? null}`;
}

export function hasId(ids: readonly number[]): RawBuilder<boolean> {
  // As bigint, so that an id too large for the column is simply not found.
  return sql<boolean>`id = any(${ids}::bigint[])`;
}
