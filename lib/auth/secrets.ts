import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { stripDirectionMarks, toLatinDigits } from '@/lib/text/digits';

/** For secrets that are random and long, which a slow hash would protect no better. */
export function hashSecret(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}

export function sameSecret(given: string, expected: string): boolean {
  return timingSafeEqual(Buffer.from(hashSecret(given)), Buffer.from(hashSecret(expected)));
}

/** A session or token secret starts with its owner's id, so it is found by a key that leads with `user_id`. */
export function newOwnedSecret(userId: string): string {
  return userId.replaceAll('-', '') + randomBytes(32).toString('hex');
}

export function ownerOfSecret(secret: string): string | undefined {
  return /^([0-9a-f]{32})[0-9a-f]{64}$/.exec(secret)?.[1];
}

/** Crockford's base 32, which leaves out the letters that look like digits. */
const CODE_ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** Eighty bits that a person can copy by hand, such as `7K2M-9QXD-4TVB-0HNE`. */
export function readableCode(bytes: Uint8Array = randomBytes(16)): string {
  const characters = Array.from(bytes.subarray(0, 16), (byte) => CODE_ALPHABET[byte % 32]).join('');
  return characters.replace(/.{4}(?!$)/g, '$&-');
}

/** A code as it was meant, whatever its case, digits, grouping and look-alike letters. */
export function tidyCode(typed: string): string {
  const plain = toLatinDigits(stripDirectionMarks(typed)).toUpperCase();
  return plain
    .replace(/[\s\p{Dash}]/gu, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
}

export function hashCode(code: string): string {
  return hashSecret(tidyCode(code));
}
