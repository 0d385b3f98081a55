import { Kysely, PostgresDialect, sql } from 'kysely';
import { config } from '@/lib/config/config';
import { SetupError } from '@/lib/config/setup-error';
import { type Engine, openEngine } from './embedded/engine';
import { withKeptPlans } from './embedded/kept-plans';
import { keepTidy } from './embedded/upkeep';
import { createPool, serverOptions } from './pool';
import type { Tables } from './tables';

export interface Connection {
  db: Kysely<Tables>;
  close(): Promise<void>;
}

export interface ConnectOptions {
  /** Refuse an embedded database that another process has open. Without this, that process runs our queries. */
  exclusive?: boolean;
}

async function checkServer(db: Kysely<Tables>): Promise<void> {
  const { rows } = await sql<{ role: string; name: string; version: number; encoding: string; owns: boolean | null }>`
    select quote_ident(current_user) as role, quote_ident(current_database()) as name,
      current_setting('server_version_num')::int as version, current_setting('server_encoding') as encoding,
      pg_has_role(to_regrole('pg_database_owner'), 'usage') as owns
  `
    .execute(db)
    .catch((cause: NodeJS.ErrnoException) => {
      throw new SetupError(`Cannot use the database in DATABASE_URL: ${cause.message || cause.code}`, { cause });
    });
  for (const { role, name, version, encoding, owns } of rows) {
    if (version < 150_000) throw new SetupError('The server in DATABASE_URL must be PostgreSQL 15 or later.');
    if (encoding !== 'UTF8') throw new SetupError(`The database in DATABASE_URL must use UTF8, not ${encoding}.`);
    if (!owns) {
      throw new SetupError(
        `The role in DATABASE_URL must own its database, since row-level security runs as the owner. ` +
          `As an administrator, run: ALTER DATABASE ${name} OWNER TO ${role};`,
      );
    }
  }
}

/** Opens the configured database as it is, without migrating it. */
export async function connect({ exclusive = false }: ConnectOptions = {}): Promise<Connection> {
  const { DATABASE_URL, DATA_DIR } = config();
  const engine: Engine = DATABASE_URL
    ? { poolOptions: serverOptions(DATABASE_URL), stop: async () => {} }
    : await openEngine(DATA_DIR, exclusive);
  const pool = createPool(engine.poolOptions);
  if (engine.hosted) keepTidy(pool);
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool: engine.hosted ? withKeptPlans(pool) : pool }) });
  const close = (): Promise<void> => db.destroy().finally(engine.stop);
  try {
    if (DATABASE_URL) await checkServer(db);
    return { db, close };
  } catch (error) {
    await close();
    throw error;
  }
}
