import { hash, verify } from '@node-rs/argon2';
import { z } from 'zod';

export const MIN_PASSWORD_LENGTH = 8;
export const givenPasswordSchema = z.string().max(256);
export const newPasswordSchema = givenPasswordSchema.min(MIN_PASSWORD_LENGTH);

/** Argon2id at the library's defaults. Normalising makes one password the same on every keyboard. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFKC'));
}

/** Takes as long with no hash as with one, so that timing does not tell which emails have an account. */
export async function passwordMatches(password: string, passwordHash: string | null | undefined): Promise<boolean> {
  if (passwordHash) return verify(passwordHash, password.normalize('NFKC'));
  await hashPassword(password);
  return false;
}
