import { crc32, createInflateRaw } from 'node:zlib';
import { Unzip, type UnzipFile, UnzipPassThrough, unzipSync } from 'fflate';
import { MAX_UNPACKED_BYTES } from '../../limits';
import { Unreadable } from '../../unreadable';

const MAX_ENTRIES = 10_000;
const STEP = 65_536;

/** Hands deflated bytes on as they are, since zlib inflates them faster, and off the main thread. */
class StillDeflated extends UnzipPassThrough {
  static override compression = 8;
}

/** A ZIP archive whose entries are unpacked a piece at a time. */
export class Archive {
  /** The size that the directory declares for each entry. */
  readonly sizes = new Map<string, number>();
  private readonly files = new Map<string, UnzipFile>();
  private readonly directory: Buffer;

  constructor(bytes: Buffer) {
    let total = 0;
    unzipSync(bytes, {
      filter: ({ name, originalSize }) => {
        this.sizes.set(name, originalSize);
        total += originalSize;
        if (total > MAX_UNPACKED_BYTES || this.sizes.size > MAX_ENTRIES) throw new Unreadable('unpacksTooLarge');
        return false;
      },
    });
    const unzip = new Unzip((file) => this.files.set(file.name, file));
    unzip.register(StillDeflated);
    for (let at = 0; at < bytes.length; at += STEP)
      unzip.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
    this.directory = bytes.subarray(bytes.indexOf('PK\x01\x02', 0, 'latin1'));
  }

  /** Reads an entry, once. It stops as soon as the entry outgrows its declared size, and ends by checking its sum. */
  async *read(name: string): AsyncGenerator<Buffer> {
    const [file, declared] = [this.files.get(name), this.sizes.get(name)];
    if (!file || declared === undefined) throw new Unreadable('damaged');
    this.files.delete(name);
    const packed: Uint8Array[] = [];
    file.ondata = (error, chunk) => {
      if (error) throw error;
      packed.push(chunk);
    };
    file.start();
    const content = Buffer.concat(packed);
    let [size, sum] = [0, 0];
    for await (const chunk of file.compression ? createInflateRaw({ chunkSize: STEP }).end(content) : [content]) {
      size += chunk.length;
      if (size > declared) throw new Unreadable('unpacksTooLarge');
      sum = crc32(chunk, sum);
      yield chunk;
    }
    // fflate neither checks nor reveals checksums, so this looks for the right one in the directory.
    const written = Buffer.alloc(4);
    written.writeUInt32LE(sum);
    if (size < declared || !this.directory.includes(written)) throw new Unreadable('damaged');
  }
}
