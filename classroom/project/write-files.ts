import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import stubborn from 'stubborn-fs';
import { isClutter } from './files.ts';
import { messageOf, UserError } from './user-error.ts';

/** What each file is to hold, by its absolute path. With `undefined`, it is removed. */
export type Changes = ReadonlyMap<string, string | Uint8Array | undefined>;

const CAUSES: readonly (readonly [code: RegExp, cause: string])[] = [
  [/^(ENOSPC|EDQUOT|EFBIG)$/, 'The disk is full.'],
  [/^(EBUSY|EPERM|EACCES|EROFS)$/, 'It is read-only, or open in another program such as Excel.'],
  [/^EISDIR$/, 'A folder of that name is in the way.'],
  [/^(ENOTDIR|EEXIST)$/, 'A file is in the way of its folder.'],
];

/** On Windows, a virus scanner holds a new file for a moment. */
const LOCK_MS = 2000;

let drafts = 0;

/**
 * Makes all of the changes or none, and names the file that stopped it. Each file is whole at
 * every moment, since it is written as a draft first: beside itself, or in `draftFolder`.
 */
export function writeFiles(changes: Changes, draftFolder?: string): void {
  const steps: { file: string; before?: Buffer; draft?: string }[] = [];
  const draftOf = (file: string): string =>
    join(draftFolder ?? dirname(file), `.arcade-draft-${process.pid}-${drafts++}`);
  let placed = 0;
  try {
    for (const [file, content] of changes) {
      naming(file, () => {
        const [before, after] = [
          bytesOf(file),
          content === undefined ? content : Buffer.from(content),
        ];
        if (before && after ? before.equals(after) : before === after) return;
        const draft = after && draftOf(file);
        steps.push({ file, before, draft });
        expectWritable(file);
        fs.mkdirSync(dirname(file), { recursive: true });
        if (draft) fs.writeFileSync(draft, after);
      });
    }
    for (const { file, draft } of steps) {
      naming(file, () => (draft ? rename(draft, file) : fs.rmSync(file)));
      placed++;
    }
  } catch (error) {
    for (const { draft } of steps) if (draft && fs.existsSync(draft)) fs.rmSync(draft);
    for (const { file, before } of steps.slice(0, placed)) {
      if (before) fs.writeFileSync(file, before);
      else fs.rmSync(file);
    }
    throw error;
  }
}

export function writeFile(file: string, content: string | Uint8Array): void {
  writeFiles(new Map([[file, content]]));
}

export function rename(from: string, to: string): void {
  stubborn.retry.renameSync({ timeout: LOCK_MS })(from, to);
}

/** Throws now what writing to this file would throw later. */
export function expectWritable(file: string): void {
  if (fs.existsSync(file)) naming(file, () => fs.closeSync(fs.openSync(file, 'r+')));
}

export interface FolderUpdate {
  /** The paths that the tool wrote there the last time. */
  readonly earlier: readonly string[];
  /** Whether a file is still just as the tool wrote it. */
  isOurs(this: void, path: string, bytes: Uint8Array): boolean;
  readonly draftFolder?: string;
  /** Says where a file was kept. */
  tell?(this: void, note: string): void;
}

/**
 * Brings the tool's own files in a folder up to date, and removes those that it no longer needs.
 * Anyone else's file stays. One that is in the way, or was edited, is kept as `<name>.yours`.
 */
export function updateFolder(
  folder: string,
  wanted: ReadonlyMap<string, Uint8Array>,
  update: FolderUpdate,
): void {
  const { changes, notes } = planUpdate(folder, wanted, update);
  writeFiles(changes, update.draftFolder);
  for (const path of update.earlier) removeEmptyFolders(folder, dirname(path));
  for (const note of notes) (update.tell ?? console.log)(note);
}

/** What `updateFolder` would change, and say. */
export function planUpdate(
  folder: string,
  wanted: ReadonlyMap<string, Uint8Array>,
  { earlier, isOurs }: FolderUpdate,
): { changes: Changes; notes: string[] } {
  const changes = new Map<string, Uint8Array | undefined>();
  const notes: string[] = [];
  // On macOS and Windows, the Pill.ts that is outdated is the very pill.ts that is wanted.
  const realPathOf = (path: string): string =>
    fs.existsSync(join(folder, path)) ? fs.realpathSync.native(join(folder, path)) : path;
  const gone = earlier.filter((path) => !wanted.has(path));
  const needed = new Set(gone.length > 0 ? [...wanted.keys()].map(realPathOf) : []);
  const outdated = gone.filter((path) => !needed.has(realPathOf(path)));
  for (const path of [...outdated, ...wanted.keys()]) {
    const [file, bytes] = [join(folder, path), wanted.get(path)];
    const found = naming(file, () => bytesOf(file));
    if (found && bytes && fingerprintOf(found) === fingerprintOf(bytes)) continue;
    if (found && !isOurs(path, found)) {
      let copy = `${file}.yours`;
      for (let number = 2; fs.existsSync(copy); number++) copy = `${file}.yours${number}`;
      changes.set(copy, found);
      notes.push(`${file} was not as the tool wrote it. That version is now ${basename(copy)}.`);
    }
    changes.set(file, bytes);
  }
  return { changes, notes };
}

/** The same for a file whose line ends Git or an editor has changed. */
export function fingerprintOf(bytes: Uint8Array): string {
  const text = Buffer.from(bytes).toString('latin1').replaceAll('\r\n', '\n');
  return createHash('sha256').update(text, 'latin1').digest('base64url').slice(0, 16);
}

/** What a folder holds, apart from what systems and editors leave about. */
export function namesIn(folder: string): string[] {
  if (!fs.existsSync(folder)) return [];
  if (!fs.statSync(folder).isDirectory()) throw new UserError(`${folder} is a file, not a folder.`);
  return fs.readdirSync(folder).filter((name) => !isClutter(name));
}

function removeEmptyFolders(root: string, path: string): void {
  const folder = join(root, path);
  if (path === '.' || !fs.existsSync(folder) || fs.readdirSync(folder).length > 0) return;
  fs.rmdirSync(folder);
  removeEmptyFolders(root, dirname(path));
}

function bytesOf(file: string): Buffer | undefined {
  return fs.existsSync(file) ? fs.readFileSync(file) : undefined;
}

function naming<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof UserError) throw error;
    const cause = CAUSES.find(([code]) => code.test(Object(error).code))?.[1] ?? messageOf(error);
    throw new UserError(`${file} could not be written. ${cause} Mend that, and try again.`);
  }
}
