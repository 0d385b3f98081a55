import { randomBytes, randomUUID } from 'node:crypto';
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { config } from './config';
import { processWide } from './process-wide';

export function secretFile(): string {
  return `${config().DATA_DIR}/auth-secret`;
}

/** The secret in `DATA_DIR`, if one has been made. */
export function readKeptSecret(): string | undefined {
  const file = secretFile();
  return existsSync(/* turbopackIgnore: true */ file)
    ? readFileSync(/* turbopackIgnore: true */ file, 'utf8').trim()
    : undefined;
}

function makeSecret(directory: string): string {
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  const secret = randomBytes(32).toString('base64url');
  // A link appears whole and never replaces a file, so instances that start together agree on one secret.
  const draft = `${secretFile()}.${randomUUID()}`;
  writeFileSync(draft, secret, { mode: 0o600, flush: true });
  try {
    linkSync(draft, secretFile());
    return secret;
  } catch (error) {
    const theirs = readKeptSecret();
    if (theirs === undefined) throw error;
    return theirs;
  } finally {
    rmSync(draft);
  }
}

/** `AUTH_SECRET`, or one made on first use and kept in `DATA_DIR`. */
export function authSecret(): string {
  const { AUTH_SECRET, DATA_DIR } = config();
  return AUTH_SECRET ?? processWide(`auth-secret:${DATA_DIR}`, () => readKeptSecret() ?? makeSecret(DATA_DIR));
}
