import { crc32, createInflateRaw } from 'node:zlib';
import { type UnzipFileInfo, unzipSync } from 'fflate';
import { MAX_UNPACKED_BYTES } from '../../limits';
import { Unreadable } from '../../unreadable';

const MAX_ENTRIES = 10_000;
const STEP = 65_536;

/** What stands before each entry's name and data, and where in it the lengths of the name and the extra field are. */
const HEADER = { mark: 'PK\x03\x04', length: 30, nameLength: 26, extraLength: 28 };

/** A ZIP archive whose entries are unpacked a piece at a time. */
export class Archive {
  /** What the directory declares for each entry. */
  readonly entries = new Map<string, UnzipFileInfo>();
  private readonly packed = new Map<string, Buffer>();
  private readonly directory: Buffer;

  constructor(bytes: Buffer) {
    let total = 0;
    unzipSync(bytes, {
      filter: (entry) => {
        this.entries.set(entry.name, entry);
        total += entry.originalSize;
        if (total > MAX_UNPACKED_BYTES || this.entries.size > MAX_ENTRIES) throw new Unreadable('unpacksTooLarge');
        return false;
      },
    });
    // Steps over data by its declared size. fflate's stream ends an entry at the next mark, which data can hold too.
    let end = 0;
    for (let at = 0; at >= 0 && this.packed.size < this.entries.size; at = bytes.indexOf(HEADER.mark, end)) {
      const nameEnd = at + HEADER.length + bytes.readUInt16LE(at + HEADER.nameLength);
      const entry = this.entries.get(bytes.toString('utf8', at + HEADER.length, nameEnd));
      const start = nameEnd + bytes.readUInt16LE(at + HEADER.extraLength);
      end = start + (entry?.size ?? 0);
      if (entry) this.packed.set(entry.name, bytes.subarray(start, end));
    }
    this.directory = bytes.subarray(end);
  }

  /** Reads an entry, once. It stops as soon as the entry outgrows its declared size, and ends by checking its sum. */
  async *read(name: string): AsyncGenerator<Buffer> {
    const [entry, content] = [this.entries.get(name), this.packed.get(name)];
    if (!entry || !content) throw new Unreadable('damaged');
    this.packed.delete(name);
    let [size, sum] = [0, 0];
    for await (const chunk of entry.compression ? createInflateRaw({ chunkSize: STEP }).end(content) : [content]) {
      size += chunk.length;
      if (size > entry.originalSize) throw new Unreadable('unpacksTooLarge');
      sum = crc32(chunk, sum);
      yield chunk;
    }
    // fflate neither checks nor reveals checksums, so this looks for the right one in the directory.
    const written = Buffer.alloc(4);
    written.writeUInt32LE(sum);
    if (size < entry.originalSize || !this.directory.includes(written)) throw new Unreadable('damaged');
  }
}
