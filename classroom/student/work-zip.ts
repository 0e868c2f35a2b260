// How a student's work moves between machines: in a zip that is laid out as `pack` does it.
import { unzipSync, type UnzipFileInfo } from 'fflate';
import { GIVEN, SCRIPT, type Files } from '../grader/submissions/files.ts';
import type { Lab } from '../project/lab-value.ts';
import { UserError } from '../project/user-error.ts';

const MAX_WORK_MB = 100;

/** No system has trouble with such a name, and it is not one that systems and tools leave about. */
const NAME = /^(?!(node_modules|__MACOSX|desktop\.ini|Thumbs\.db)$)[^.\s][^]*(?<![.\s])$/i;
const UNSAFE = /[\\:*?"<>|\p{Cc}]/u;

/** Takes a path such as 'noverlap/src/index.ts'. */
export function labOf(path: string): string {
  return path.slice(0, path.indexOf('/'));
}

export function isPlainPath(path: string): boolean {
  return !UNSAFE.test(path) && path.split('/').every((name) => NAME.test(name));
}

/** Whether a student may have a file of their own at this path in a lab's folder. */
export function isOwnPath(lab: Lab, path: string): boolean {
  const isGiven = [...lab.files.keys()].some((given) => given.toLowerCase() === path.toLowerCase());
  return isPlainPath(path) && !GIVEN.test(path) && !isGiven;
}

export function isSame(a: Uint8Array | undefined, b: Uint8Array | undefined): boolean {
  return a === b || (a?.length === b?.length && a?.every((byte, at) => byte === b?.[at]) === true);
}

/** The names and sizes of what a zip holds. It throws if that is no zip. */
export function listingOf(zip: Uint8Array): UnzipFileInfo[] {
  const entries: UnzipFileInfo[] = [];
  unzipSync(zip, {
    filter(entry) {
      entries.push(entry);
      return false;
    },
  });
  return entries;
}

/** The student's own files of these labs in a zip, wherever in it the labs' folders lie. */
export function workInZip(name: string, zip: Uint8Array, labs: readonly Lab[]): Files {
  const refuse = (why: string): never => {
    throw new UserError(`${name} ${why}. Nothing was changed.`);
  };
  function unlessDamaged<Result>(read: () => Result): Result {
    try {
      return read();
    } catch {
      return refuse('is not a zip, or is damaged');
    }
  }
  const entries = unlessDamaged(() => listingOf(zip));
  const paths = ownPaths(entries, labs);
  const isOwn = (entry: UnzipFileInfo): boolean => paths.has(entry.name);
  const bytes = entries.filter(isOwn).reduce((total, entry) => total + entry.originalSize, 0);
  if (bytes > MAX_WORK_MB * 2 ** 20) refuse(`holds more than ${MAX_WORK_MB} MB`);
  if (paths.size === 0) refuse(`has no folder named ${labs.map(({ id }) => id).join(' or ')}`);
  if (new Set(paths.values()).size < paths.size) refuse('holds two copies of one lab');
  const found = unlessDamaged(() => unzipSync(zip, { filter: isOwn }));
  return new Map(Object.entries(found).map(([entry, file]) => [paths.get(entry) ?? entry, file]));
}

/** The code that a zip does away with: what it lacks, of each lab whose code it has. */
export function outdatedBy(zipped: Files, present: Iterable<string>): string[] {
  const isCode = (path: string): boolean => path.split('/')[1] === 'src' && SCRIPT.test(path);
  const labs = new Set([...zipped.keys()].filter(isCode).map(labOf));
  return [...present].filter((path) => isCode(path) && labs.has(labOf(path)) && !zipped.has(path));
}

/** Where each of the student's own files belongs in labs/, by its name in the zip. */
function ownPaths(entries: readonly UnzipFileInfo[], labs: readonly Lab[]): Map<string, string> {
  const labNamed = (step?: string): Lab | undefined => labs.find(({ id }) => id === step);
  const isInLabs = (step: string, at: number, steps: string[]): unknown =>
    steps[at - 1] === 'labs' && labNamed(step);
  const named = entries.map(({ name }) => ({ name, steps: name.split(/[/\\]/) }));
  // A whole project's folder may itself be named after its lab.
  const isProject = named.some(({ steps }) => steps.some(isInLabs));
  return new Map(
    named.flatMap(({ name, steps }) => {
      const at = steps.findIndex(isProject ? isInLabs : labNamed);
      const lab = steps[0] !== '__MACOSX' && labNamed(steps[at]);
      const isOwn = lab && isOwnPath(lab, steps.slice(at + 1).join('/'));
      return isOwn ? [[name, steps.slice(at).join('/')]] : [];
    }),
  );
}
