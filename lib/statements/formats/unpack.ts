import { crc32 } from 'node:zlib';
import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { MAX_UNPACKED_BYTES } from '../limits';
import { Unreadable } from '../unreadable';

/** Deflate expands about a thousandfold at most, so one step can overshoot by 16 MB. */
const STEP = 16_384;

/** The names and sizes that a ZIP archive's directory declares. */
export function listArchive(bytes: Buffer): Map<string, number> {
  const sizes = new Map<string, number>();
  let total = 0;
  unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      sizes.set(name, originalSize);
      total += originalSize;
      if (total > MAX_UNPACKED_BYTES || sizes.size > 10_000) throw new Unreadable('unpacksTooLarge');
      return false;
    },
  });
  return sizes;
}

/** fflate neither checks nor reveals checksums, so this looks for the right one in the archive's directory. */
function isIntact(content: Buffer, directory: Buffer): boolean {
  const checksum = Buffer.alloc(4);
  checksum.writeUInt32LE(crc32(content));
  return directory.includes(checksum);
}

/** Unpacks the named entries, and stops as soon as one outgrows its declared size. */
export function unpack(bytes: Buffer, sizes: Map<string, number>): Record<string, Buffer> {
  const files = new Map<string, Buffer>();
  const unzip = new Unzip((file) => {
    const size = sizes.get(file.name);
    if (size === undefined || files.has(file.name)) return;
    const content = Buffer.alloc(size);
    let filled = 0;
    files.set(file.name, content);
    file.ondata = (error, chunk) => {
      if (error) throw error;
      if (filled + chunk.length > size) throw new Unreadable('unpacksTooLarge');
      content.set(chunk, filled);
      filled += chunk.length;
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP) unzip.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);

  const directory = bytes.subarray(bytes.indexOf('PK\x01\x02', 0, 'latin1'));
  const whole = files.size === sizes.size && [...files.values()].every((content) => isIntact(content, directory));
  if (!whole) throw new Unreadable('damaged');
  return Object.fromEntries(files);
}
