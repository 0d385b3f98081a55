import { type Kysely, sql } from 'kysely';

const OWNED = `
  user_id uuid not null references users on delete cascade,
  id uuid not null default gen_random_uuid(),
  created_at timestamptz not null default now(),
  primary key (user_id, id)`;

/** None of these is opened to user handles, so no ledger query can read a hash or mint a token. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await sql
    .raw(`
      create table credentials (
        user_id uuid primary key references users on delete cascade,
        password_hash text,
        sealed_totp_secret text,
        totp_step integer not null default 0,
        recovery_code_hashes text[] not null default '{}',
        suspended_at timestamptz
      );

      create table identities (
        user_id uuid not null references users on delete cascade,
        issuer text not null,
        subject text not null,
        primary key (user_id, issuer),
        unique (issuer, subject)
      );

      create table sessions (${OWNED},
        secret_hash text not null,
        user_agent text not null,
        last_used_at timestamptz not null default now(),
        unique (user_id, secret_hash)
      );

      create table api_tokens (${OWNED},
        secret_hash text not null,
        name text not null,
        scope text not null check (scope in ('read', 'write')),
        last_used_at timestamptz,
        expires_at timestamptz,
        unique (user_id, secret_hash)
      );

      create table invitations (${OWNED},
        code_hash text not null unique,
        note text not null,
        expires_at timestamptz not null
      );

      create table rate_limits (
        key text primary key,
        used bigint not null,
        resets_at timestamptz not null
      );
    `)
    .execute(db);
  for (const table of ['credentials', 'identities', 'sessions', 'api_tokens', 'invitations', 'rate_limits']) {
    await sql`alter table ${sql.id(table)} enable row level security`.execute(db);
  }
}
