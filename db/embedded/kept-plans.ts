import { randomUUID } from 'node:crypto';
import type { PostgresPool, PostgresPoolClient } from 'kysely';
import type { Pool, PoolClient } from 'pg';

const MOST_KEPT = 500;
const LARGE_TABLES = /\b(transactions|totals|change_rows|imported_rows)\b/;

/** Over a large table, or with a list of any length, the best plan depends on the values and is made afresh each time. */
function hasOneGoodPlan(text: string, values: unknown[]): boolean {
  return values.length > 0 && !values.some(Array.isArray) && !LARGE_TABLES.test(text);
}

/**
 * Prepares each statement once, since parsing and planning are most of what a small one costs in WebAssembly.
 * Only for the embedded database: a pooler in front of a server would lose prepared statements.
 */
export function withKeptPlans(pool: Pool): PostgresPool {
  // The engine's one session outlives a connection, so a new connection must not reuse a name.
  const namesByClient = new WeakMap<PoolClient, Map<string, string>>();
  return {
    end: () => pool.end(),
    async connect() {
      const client = await pool.connect();
      const names = namesByClient.get(client) ?? new Map<string, string>();
      namesByClient.set(client, names);
      const query = (text: string, values: unknown[]): Promise<unknown> => {
        if (!names.has(text) && names.size < MOST_KEPT && hasOneGoodPlan(text, values)) names.set(text, randomUUID());
        return client.query({ name: names.get(text), text, values });
      };
      return { query: query as PostgresPoolClient['query'], release: () => client.release() };
    },
  };
}
