import type { Generated } from 'kysely';

/** Only the system handle reaches these tables: the row-level-security role has no grant on them. */
export interface AuthTables {
  credentials: {
    user_id: string;
    /** Null for an account that signs in through single sign-on only. */
    password_hash: string | null;
    sealed_totp_secret: string | null;
    /** The time step of the last accepted code, so that no code works twice. */
    totp_step: Generated<number>;
    recovery_code_hashes: Generated<string[]>;
    suspended_at: Date | null;
  };
  identities: { user_id: string; issuer: string; subject: string };
  sessions: {
    user_id: string;
    id: Generated<string>;
    secret_hash: string;
    user_agent: string;
    created_at: Generated<Date>;
    last_used_at: Generated<Date>;
  };
  api_tokens: {
    user_id: string;
    id: Generated<string>;
    secret_hash: string;
    name: string;
    scope: 'read' | 'write';
    created_at: Generated<Date>;
    last_used_at: Date | null;
    expires_at: Date | null;
  };
  invitations: {
    /** The admin who made it. */
    user_id: string;
    id: Generated<string>;
    code_hash: string;
    note: string;
    created_at: Generated<Date>;
    expires_at: Date;
  };
  rate_limits: { key: string; used: bigint; resets_at: Date };
}
