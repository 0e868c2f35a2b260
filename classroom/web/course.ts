// What a published site holds, and how a page or a worker reads it.
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import type { Files } from '../grader/submissions/files.ts';
import type { Lab } from '../project/lab-value.ts';

export const COURSE_FILE = 'course.zip';

export interface Course {
  /** The site's path on its host. It outlasts any publication, and no other course there has it. */
  readonly id: string;
  /** Differs whenever anything in the site does. */
  readonly version: string;
  /** Lessons first, each kind in its order. Every base is among them. */
  readonly labs: readonly Lab[];
  /** What a student may read, by paths in a handout: 'framework/index.ts', 'labs/a/ASSIGNMENT.md'. */
  readonly given: Files;
  /** What their own files begin as, by paths in a submission: 'a/src/index.ts', 'a/README.md'. */
  readonly starting: Files;
}

type Contents = Omit<Course, 'id' | 'version'>;
type LabSettings = Omit<Lab, 'files' | 'base'>;

/** A publication has a folder of its own, which holds every script and file but the page itself. */
export function publishedUrl(name: string): URL {
  return new URL(name, import.meta.url);
}

export async function fetchPublished(name: string): Promise<Response> {
  const response = await fetch(publishedUrl(name)).catch(() => undefined);
  if (response?.ok) return response;
  throw new Error(`The course's ${name} could not be loaded. Go online, and reload the page.`);
}

export async function loadCourse(): Promise<Course> {
  const response = await fetchPublished(COURSE_FILE);
  const [, id = '', version = ''] = /^(.*\/)(.*)\/$/.exec(publishedUrl('.').pathname) ?? [];
  return { id, version, ...unpackCourse(new Uint8Array(await response.arrayBuffer())) };
}

export function packCourse({ labs, given, starting }: Contents): Uint8Array {
  const under = (folder: string, files: Files): [string, Uint8Array][] =>
    [...files].map(([path, bytes]) => [`${folder}/${path}`, bytes]);
  // Where a lab lies on the instructor's disk is nobody else's business.
  const settings = labs.map((lab) => ({
    ...lab,
    files: undefined,
    base: undefined,
    folder: `/labs/${lab.id}`,
  }));
  const entries = [
    ['labs.json', strToU8(JSON.stringify(settings))],
    ...labs.flatMap(({ id, files }) => under(`labs/${id}`, files)),
    ...under('given', given),
    ...under('starting', starting),
  ];
  // With one date, the same course gives the same bytes.
  return zipSync(Object.fromEntries(entries), { mtime: new Date(2000, 0) });
}

export function unpackCourse(zip: Uint8Array): Contents {
  const entries = unzipSync(zip);
  const under = (folder: string): Files =>
    new Map(
      Object.entries(entries)
        .filter(([path]) => path.startsWith(`${folder}/`))
        .map(([path, bytes]) => [path.slice(folder.length + 1), bytes]),
    );
  const all: LabSettings[] = JSON.parse(strFromU8(entries['labs.json'] ?? new Uint8Array()));
  const labOf = (settings: LabSettings): Lab => {
    const base = all.find(({ id }) => id === settings.buildsOn);
    return { ...settings, files: under(`labs/${settings.id}`), base: base && labOf(base) };
  };
  return { labs: all.map(labOf), given: under('given'), starting: under('starting') };
}
