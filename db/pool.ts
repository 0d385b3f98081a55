import pg from 'pg';
import { config } from '@/lib/config/config';
import { log } from '@/lib/config/log';

const { INT8, DATE } = pg.types.builtins;
const ARRAY_OF = { int8: 1016, date: 1182, numeric: 1231, text: 1009 };

/** No amount passes through a float, and no date through a time zone. */
function exactTypes(): pg.CustomTypesConfig {
  const types = new pg.TypeOverrides();
  const textArray = (value: string): (string | null)[] => pg.types.getTypeParser(ARRAY_OF.text)(value);
  types.setTypeParser(INT8, BigInt);
  types.setTypeParser(DATE, String);
  types.setTypeParser(ARRAY_OF.int8, (value) => textArray(value).map((item) => (item === null ? null : BigInt(item))));
  types.setTypeParser(ARRAY_OF.date, textArray);
  types.setTypeParser(ARRAY_OF.numeric, textArray);
  return types;
}

export function createPool(options: pg.PoolConfig): pg.Pool {
  const pool = new pg.Pool({ types: exactTypes(), application_name: 'daftar', ...options });
  // An unheard error event ends the process. The pool drops a broken connection and opens another when next asked.
  pool.on('error', (err) => log.warn({ err }, 'Lost an idle database connection'));
  pool.on('connect', (client) => client.on('error', () => {}));
  return pool;
}

export function serverOptions(connectionString: string): pg.PoolConfig {
  const { DATABASE_POOL_SIZE, onVercel } = config();
  return {
    connectionString,
    // Serverless instances are many and get frozen, so each holds few connections, and briefly.
    max: DATABASE_POOL_SIZE ?? (onVercel ? 3 : 10),
    idleTimeoutMillis: onVercel ? 5_000 : 30_000,
    connectionTimeoutMillis: 30_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  };
}
