import { Unreadable, type Entry } from './entry.ts';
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

/** Each folder with a src/index.ts, or failing that each with an index.ts. */
export async function candidatesIn(
  entries: readonly Entry[],
  names: LabNames,
): Promise<Candidate[]> {
  const roots = entries.flatMap(({ path }) => /^(.*\/|)index\.ts$/is.exec(path)?.[1] ?? []);
  const inSrc = outermost(roots.filter((root) => /(^|\/)src\/$/i.test(root)));
  const loose = outermost(roots.filter((root) => !NOT_THEIRS.test(root)));
  const uploadOf = (path: string): string => /^.*\.zip\//is.exec(path)?.[0] ?? '';
  const places = [
    ...inSrc.map((code) => ({ code, folder: code.slice(0, -'src/'.length) })),
    ...loose
      .filter((code) => !inSrc.some((other) => uploadOf(other) === uploadOf(code)))
      .map((code) => ({ code, folder: code })),
  ];

  if (places.length > MAX_PROJECTS) throw new Unreadable(`It holds ${places.length} projects.`);

  const candidates: Candidate[] = [];
  for (const { code, folder } of places) {
    const description = entries.find(({ path }) => path === `${folder}lab.json`);
    const submission = /"submission":\s*"(.*?)"/.exec(String(await description?.read()))?.[1];
    const zip = uploadOf(folder);
    const upload = names.find(zip.split('/').at(-2) ?? '')?.lab;
    const named = names.inPath(folder)?.id;
    // An extra build may keep the basic one's title. Alone in its zip, it is what the zip says.
    const isAlone = places.every((other) => other.code === code || uploadOf(other.code) !== zip);
    const isExtra = isAlone && named === upload?.buildsOn && !folder.endsWith(`/${named}/`);
    const described = names.labs.find((known) => known.submission === submission)?.id ?? submission;
    const lab = described ?? (isExtra ? upload?.id : named);
    candidates.push({ folder, code, lab, upload: upload?.id });
  }
  return candidates;
}

function outermost(folders: readonly string[]): string[] {
  const isInside = (inner: string, outer: string): boolean =>
    inner !== outer && inner.startsWith(outer) && !/\.zip\//i.test(inner.slice(outer.length));
  return folders.filter((folder) => !folders.some((other) => isInside(folder, other)));
}
