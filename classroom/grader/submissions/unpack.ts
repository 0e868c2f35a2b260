import { host } from '#host';
import { Unreadable, type Entry } from './entry.ts';

export const MB = 1024 * 1024;
const MAX_UNPACKED_MB = 200;
/** Room for a zip that has node_modules in it. */
const MAX_ZIP_MB = 500;
const MAX_ZIP_DEPTH = 3;
const MAX_FILES = 10_000;

export const ARCHIVE = /\.(zip|rar|7z|tar|tgz|tar\.\w+)$/i;

export interface Unpacked {
  /** What is in a zip has the zip's path before its own, as if the zip were a folder. */
  readonly entries: readonly Entry[];
  /** Why each archive that could not be opened could not be, by its path. */
  readonly unopened: ReadonlyMap<string, string>;
}

/** Opens the zips among one student's files, and those in them. Past a limit, it throws. */
export async function unpack(uploads: readonly Entry[]): Promise<Unpacked> {
  const entries: Entry[] = [];
  const unopened = new Map<string, string>();
  let unpackedBytes = 0;
  let fileCount = 0;

  async function add(found: readonly Entry[], depth: number): Promise<void> {
    const files = found.filter(({ path }) => !path.endsWith('/'));
    fileCount += files.length;
    if (fileCount > MAX_FILES) throw new Unreadable(`It has more than ${MAX_FILES} files.`);
    for (const file of files) {
      if (depth > 0 || !ARCHIVE.test(file.path)) unpackedBytes += file.size();
    }
    if (unpackedBytes > MAX_UNPACKED_MB * MB) {
      throw new Unreadable(`It is more than ${MAX_UNPACKED_MB} MB when unpacked.`);
    }
    for (const file of files.toSorted((a, b) => (a.path < b.path ? -1 : 1))) {
      if (ARCHIVE.test(file.path)) await open(file, depth + 1);
      else entries.push(file);
    }
  }

  async function open(archive: Entry, depth: number): Promise<void> {
    const { path } = archive;
    const name = path.slice(path.lastIndexOf('/') + 1);
    if (!/\.zip$/i.test(name)) {
      return void unopened.set(path, `${name} is not a zip, and only zips can be opened.`);
    }
    if (depth > MAX_ZIP_DEPTH) {
      throw new Unreadable(`Its zips are more than ${MAX_ZIP_DEPTH} deep.`);
    }
    if (archive.size() > MAX_ZIP_MB * MB) {
      throw new Unreadable(`${name} is more than ${MAX_ZIP_MB} MB.`);
    }
    let inside: readonly Entry[];
    try {
      inside = await host.openZip(await archive.read(), name);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      return void unopened.set(path, error.message);
    }
    await add(
      inside.map((entry) => ({ ...entry, path: `${path}/${entry.path}` })),
      depth,
    );
  }

  await add(uploads, 0);
  return { entries, unopened };
}
