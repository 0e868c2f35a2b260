import { importsAmong, nameOf, nodesIn, parseCode } from '../../project/syntax.ts';
import { textOf } from '../../project/text.ts';
import { Unreadable, type Entry } from './entry.ts';
import { ENTRY, pathFrom, SCRIPT } from './files.ts';
import type { LabNames } from './lab-names.ts';

/** A folder that may be a student's work on a lab. Its paths are empty or end in a slash. */
export interface Candidate {
  readonly folder: string;
  /** Its src/, or the folder itself if the code lies loose in it. */
  readonly code: string;
  /** The id of the lab that it is, if anything tells. */
  readonly lab?: string;
  /** The id of the lab that the zip around it is named for. */
  readonly upload?: string;
}

const MAX_PROJECTS = 30;

/** The parts of a handout that hold code which is not the student's. */
export const NOT_THEIRS = /(^|\/)(framework|classroom|uml|bin|build|dist|starter|rubric|given)\//i;

const SRC = /(^|\/)src\/$/i;

/**
 * Each folder with a src/index.ts, or failing that each with an index.ts. Any other index.ts, in
 * or beside those, counts if it begins a game of its own.
 */
export async function candidatesIn(
  entries: readonly Entry[],
  names: LabNames,
): Promise<Candidate[]> {
  const roots = rootsIn(entries);
  const inSrc = outermost(roots.filter((root) => SRC.test(root)));
  const loose = outermost(roots.filter((root) => !NOT_THEIRS.test(root))).filter(
    (code) => !inSrc.some((other) => uploadOf(other) === uploadOf(code)),
  );
  const codes = [...inSrc, ...loose];
  const others = roots.filter((root) => !codes.includes(root) && !NOT_THEIRS.test(root));
  if (codes.length <= MAX_PROJECTS) codes.push(...(await separateGames(others, entries, names)));
  if (codes.length > MAX_PROJECTS) throw new Unreadable(`It holds ${codes.length} projects.`);

  const candidates: Candidate[] = [];
  for (const code of codes) {
    const folder = code.replace(SRC, '$1');
    const description = entries.find(({ path }) => path === `${folder}lab.json`);
    const submission = /"submission":\s*"(.*?)"/.exec(
      description ? textOf(await description.read()) : '',
    )?.[1];
    const zip = uploadOf(folder);
    const upload = names.find(zip.split('/').at(-2) ?? '')?.lab;
    const named = names.inPath(folder)?.id;
    // An extra build may keep the basic one's title. Alone in its zip, it is what the zip says.
    const isAlone = codes.every((other) => other === code || uploadOf(other) !== zip);
    const isExtra = isAlone && named === upload?.buildsOn && !folder.endsWith(`/${named}/`);
    const described = names.labs.find((known) => known.submission === submission)?.id ?? submission;
    const lab = described ?? (isExtra ? upload?.id : named);
    candidates.push({ folder, code, lab, upload: upload?.id });
  }
  return candidates;
}

/** Of these folders, those that make what a lab exports, and that no code outside them imports. */
export async function separateGames(
  roots: readonly string[],
  entries: readonly Entry[],
  { labs }: LabNames,
): Promise<string[]> {
  if (roots.length === 0) return [];
  const wanted = new Set(labs.map(({ exports }) => exports[0]));
  const scripts: { path: string; isGame: boolean; imports: string[] }[] = [];
  for (const entry of entries) {
    const { path } = entry;
    if (!SCRIPT.test(path) || NOT_THEIRS.test(path)) continue;
    const nodes = nodesIn(parseCode(textOf(await entry.read()), path));
    const made = nodes.map((node) => {
      if (node.type === 'ExportSpecifier') return nameOf(node.exported);
      return 'id' in node ? nameOf(node.id) : undefined;
    });
    const imports = importsAmong(nodes)
      .filter(({ value }) => value.startsWith('.'))
      .map(({ value }) => `${pathFrom(path, value).toLowerCase()}/`);
    // A lab's main.ts, or a test, uses a game without making it part of another.
    const isUser = /(^|\/)main\.ts$|\.(test|spec)\.\w+$/i.test(path);
    scripts.push({
      path,
      isGame: made.some((name) => name !== undefined && wanted.has(name)),
      imports: isUser ? [] : imports,
    });
  }
  return roots.filter((root) => {
    const isImported = scripts.some(
      ({ path, imports }) =>
        !path.startsWith(root) && imports.some((to) => to.startsWith(root.toLowerCase())),
    );
    const deeper = root === '' || root.endsWith('.zip/') ? `${root}src/` : undefined;
    const isOwn = (path: string): boolean =>
      path.startsWith(root) && !(deeper && path.startsWith(deeper));
    return !isImported && scripts.some(({ path, isGame }) => isGame && isOwn(path));
  });
}

/** The folders that have an index.ts. An index.js counts only in an upload that has none. */
export function rootsIn(entries: readonly Entry[]): string[] {
  const starts = entries.map(({ path }) => path).filter((path) => ENTRY.test(path));
  const typed = starts.filter((path) => /tsx?$/i.test(path) && !NOT_THEIRS.test(path));
  const counts = (path: string): boolean =>
    /tsx?$/i.test(path) ||
    (!NOT_THEIRS.test(path) && !typed.some((other) => uploadOf(other) === uploadOf(path)));
  return [...new Set(starts.filter(counts).map((path) => path.replace(/[^/]*$/, '')))];
}

function uploadOf(path: string): string {
  return /^.*\.zip\//is.exec(path)?.[0] ?? '';
}

function outermost(folders: readonly string[]): string[] {
  const isInside = (inner: string, outer: string): boolean =>
    inner !== outer && inner.startsWith(outer) && !/\.zip\//i.test(inner.slice(outer.length));
  return folders.filter((folder) => !folders.some((other) => isInside(folder, other)));
}
