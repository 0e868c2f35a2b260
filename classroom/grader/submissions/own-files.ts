import type { Lab } from '../../project/lab-value.ts';
import { isWrittenReadme } from '../../project/readme.ts';
import { isAsset, whyTooManyAssets } from './asset-files.ts';
import { NOT_THEIRS, type Candidate } from './candidates.ts';
import { Unreadable, type Entry } from './entry.ts';
import { CODE, DIAGRAM, GIVEN, isDiagram, NOTES, README } from './files.ts';
import { MB } from './unpack.ts';

const MAX_SOURCE_MB = 5;

const XML = /\.xml$/i;

/** A candidate's code, by its path in the lab's folder. */
export async function codeOf(
  candidate: Candidate,
  entries: readonly Entry[],
): Promise<Map<string, Uint8Array>> {
  const prefix = candidate.code === candidate.folder ? 'src/' : '';
  const code = inside(candidate.folder, entries)
    .map(([path, entry]): [string, Entry] => [prefix + path.replace(/^src\//i, 'src/'), entry])
    .filter(([path]) => CODE.test(path) && (path.startsWith('src/') || isTheirs(path)));
  if (code.reduce((bytes, [, entry]) => bytes + entry.size(), 0) > MAX_SOURCE_MB * MB) {
    throw new Unreadable(`It has more than ${MAX_SOURCE_MB} MB of source code.`);
  }
  return readAll(code);
}

/** Its images and sounds, by their paths in the lab's folder. */
export async function assetFilesOf(
  lab: Lab,
  candidate: Candidate,
  entries: readonly Entry[],
): Promise<Map<string, Uint8Array>> {
  const assets = inside(candidate.folder, entries).filter(([path]) => isAsset(lab, path));
  const tooMany = whyTooManyAssets(assets.map(([path, entry]) => [path, entry.size()]));
  if (tooMany) throw new Unreadable(tooMany);
  return readAll(assets);
}

/** Its README, diagrams and notes. A README or diagram that was left just outside counts too. */
export async function documentsOf(
  lab: Lab,
  candidate: Candidate,
  entries: readonly Entry[],
): Promise<Map<string, Uint8Array>> {
  const documents = await readAll(
    inside(candidate.folder, entries).filter(
      ([path]) =>
        !GIVEN.test(path) && [README, DIAGRAM, NOTES, XML].some((kind) => kind.test(path)),
    ),
  );
  for (const [path, bytes] of documents) {
    if (XML.test(path) && !isDiagram(path, bytes)) documents.delete(path);
  }
  const nearby = [candidate.code, ...foldersAround(candidate.folder, entries)]
    .flatMap((folder) => inside(folder, entries))
    .filter(([path]) => /^((diagrams?|docs?|uml)\/)?[^/]+$/i.test(path) && !GIVEN.test(path));
  const kinds = [
    (path: string, bytes: Uint8Array) => README.test(path) && isWrittenReadme(lab, bytes),
    (path: string, bytes: Uint8Array) =>
      isDiagram(path, bytes) && !/^(src\/)?assets\//i.test(path) && !isAsset(lab, path),
  ];
  for (const counts of kinds) {
    if ([...documents].some(([path, bytes]) => counts(path, bytes))) continue;
    const found = nearby.filter(([path]) => [README, DIAGRAM, XML].some((kind) => kind.test(path)));
    for (const [path, entry] of found.toReversed()) {
      const bytes = new Uint8Array(await entry.read());
      if (counts(path, bytes)) documents.set(path, bytes);
    }
  }
  return documents;
}

function isTheirs(path: string): boolean {
  return !GIVEN.test(path) && !NOT_THEIRS.test(path) && !/(^|\/)src\//i.test(path);
}

/** Nearest first. A handout's project has a README of its own, which is passed over. */
function foldersAround(folder: string, entries: readonly Entry[]): string[] {
  if (folder === '') return [];
  const outer = folder.replace(/[^/]*\/$/, '');
  const isProject = entries.some(({ path }) => path.startsWith(`${outer}labs/`));
  return isProject ? foldersAround(outer, entries) : [outer, ...foldersAround(outer, entries)];
}

/** What a zip in the folder holds is not part of the folder. */
function inside(folder: string, entries: readonly Entry[]): [string, Entry][] {
  return entries
    .filter(({ path }) => path.startsWith(folder) && !/\.zip\//i.test(path.slice(folder.length)))
    .map((entry) => [entry.path.slice(folder.length), entry]);
}

async function readAll(entries: readonly [string, Entry][]): Promise<Map<string, Uint8Array>> {
  const files = new Map<string, Uint8Array>();
  // A copy, since a part of a zip's bytes would keep all of them in memory.
  for (const [path, entry] of entries) files.set(path, new Uint8Array(await entry.read()));
  return files;
}
