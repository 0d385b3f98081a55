import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { chardet } from 'jschardet';

/** What banks write. Left to choose among DOS, Mac and mainframe code pages too, the detector misreads short files. */
const ENCODINGS = 'ascii utf-8 cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 gb18030 shift_jis_2004 euc_kr'.split(
  ' ',
);

/** Decodes as a browser does, so a byte order mark overrules the detector. Throws for bytes that are no text. */
export function decodeText(bytes: Buffer): string {
  return legacyHookDecode(
    bytes,
    String(chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length }).encoding),
  );
}
