import { isUtf8 } from 'node:buffer';
import { closeSync, openSync, readSync } from 'node:fs';
import { crc32, inflateRawSync } from 'node:zlib';
import yauzl from 'yauzl';
import { isClutter } from '../../project/files.ts';
import { Unreadable, type Entry } from '../submissions/entry.ts';
import { folderEntry } from './disk-entries.ts';

const OPTIONS = { autoClose: false, decodeStrings: false };
const UTF8_FLAG = 0x800;
const [STORED, DEFLATED] = [0, 8];
const [UNIX_TYPE_BITS, UNIX_LINK] = [0o170000, 0o120000];
const MAX_PATH_LENGTH = 500;

/** A zip's entries. They can be read until it is closed. */
export class Zip {
  readonly entries: Entry[] = [];

  /** Reads only what is asked for, so a whole class's download may be of any size. */
  static async open(file: string, name: string, isSkipped: typeof isClutter): Promise<Zip> {
    const zip = await yauzl.openPromise(file, OPTIONS).catch(() => damaged(name));
    const handle = openSync(file, 'r');
    zip.on('close', () => closeSync(handle));
    return new Zip(name, zip, (start, length) => {
      const bytes = Buffer.alloc(length);
      readSync(handle, bytes, 0, length, start);
      return bytes;
    }).listed(isSkipped);
  }

  static async of(bytes: Buffer, name: string): Promise<Zip> {
    const zip = await yauzl.fromBufferPromise(bytes, OPTIONS).catch(() => damaged(name));
    return new Zip(name, zip, (start, length) => bytes.subarray(start, start + length)).listed();
  }

  private constructor(
    private readonly name: string,
    private readonly zip: yauzl.ZipFile,
    private readonly bytesAt: (start: number, length: number) => Buffer,
  ) {}

  close(): void {
    this.zip.close();
  }

  private async listed(isSkipped = isClutter): Promise<this> {
    try {
      for await (const item of this.zip.eachEntry()) this.add(item, isSkipped);
      return this;
    } catch {
      this.close();
      return damaged(this.name);
    }
  }

  private add(item: yauzl.Entry, isSkipped: typeof isClutter): void {
    // macOS writes names in UTF-8 without saying so.
    const flags = isUtf8(item.fileNameRaw) ? UTF8_FLAG : 0;
    const name = yauzl.getFileNameLowLevel(flags, item.fileNameRaw, item.extraFields, false);
    const parts = name.split('/').filter((part) => part !== '' && part !== '.');
    if (parts.length === 0 || parts.includes('..') || name.length > MAX_PATH_LENGTH) return;
    if (parts.some(isSkipped)) return;

    const path = parts.join('/').normalize('NFC');
    const isLink = ((item.externalFileAttributes >>> 16) & UNIX_TYPE_BITS) === UNIX_LINK;
    this.entries.push(
      isLink || name.endsWith('/')
        ? folderEntry(path)
        : {
            path,
            time: item.getLastModDate().getTime(),
            size: () => item.uncompressedSize,
            read: () => this.read(item),
          },
    );
  }

  private async read(item: yauzl.Entry): Promise<Buffer> {
    if (item.isEncrypted()) throw new Unreadable(`${this.name} is encrypted with a password.`);
    if (item.compressionMethod !== STORED && item.compressionMethod !== DEFLATED) {
      throw new Unreadable(`${this.name} uses a kind of compression that can't be read.`);
    }
    return this.unpacked(item).catch(() => damaged(this.name));
  }

  private async unpacked(item: yauzl.Entry): Promise<Buffer> {
    const { fileDataStart } = await this.zip.readLocalFileHeaderPromise(item, { minimal: true });
    const packed = this.bytesAt(fileDataStart, item.compressedSize);
    // The limits trust the size that an entry claims, so it is held to that.
    const bytes =
      item.compressionMethod === STORED
        ? packed
        : inflateRawSync(packed, { maxOutputLength: Math.max(1, item.uncompressedSize) });
    if (crc32(bytes) !== item.crc32) throw new RangeError('The checksum is wrong.');
    return bytes;
  }
}

function damaged(name: string): never {
  throw new Unreadable(`${name} is damaged, or is not a zip.`);
}
