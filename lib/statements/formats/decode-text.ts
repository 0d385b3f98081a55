import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { chardet } from 'jschardet';
import type { Encoding } from '../choices';

/** More candidates cost right answers: Arabic passes for Chinese or Korean, and Western for DOS, Mac or Windows-1250. */
const CANDIDATES = 'ascii utf-8 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 shift_jis_2004'.split(' ');

/** Decodes as a browser does, so a byte order mark overrules all else. Throws for bytes that are no text. */
export function decodeText(bytes: Buffer, chosen?: Encoding): string {
  const name = chosen ?? chardet.detect(bytes, { includeEncodings: CANDIDATES, maxBytes: bytes.length }).encoding;
  return legacyHookDecode(bytes, String(name));
}
