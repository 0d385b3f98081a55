import { sql } from 'kysely';
import { database } from '@/db/database';
import { log } from '@/lib/config/log';

export const dynamic = 'force-dynamic';

const headers = { 'Cache-Control': 'no-store' };

export async function GET(): Promise<Response> {
  try {
    await sql`select 1`.execute(await database());
    return Response.json({ status: 'ok' }, { headers });
  } catch (err) {
    log.error({ err }, 'The database does not answer');
    const error = { code: 'DATABASE_UNAVAILABLE', message: 'The database does not answer.' };
    return Response.json({ error }, { status: 503, headers });
  }
}
