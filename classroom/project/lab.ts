import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import * as z from 'zod/mini';
import { projectPath, toolPath } from './paths.ts';
import { readJson } from './read-json.ts';
import { UserError } from './user-error.ts';

const points = z.number().check(z.nonnegative());

/** What each letter stands for in the boards that a rubric's failures show. */
const BoardKey = z.record(
  z.string().check(z.length(1)),
  z.strictObject({
    name: z.string(),
    /** With none, the cell is drawn empty. The letter is black, so it should be a light one. */
    colour: z.optional(z.string().check(z.regex(/^#[\da-f]{6}$/i))),
    shape: z.optional(z.enum(['square', 'round'])),
  }),
);
export type BoardKey = z.infer<typeof BoardKey>;

const LabFile = z.strictObject({
  title: z.string(),
  /** One sentence for the gallery. */
  summary: z.string(),
  /** Its place in the course, and so in the gallery. */
  order: z.number(),
  /** What the student's zip is called, without `.zip`. */
  submission: z.string().check(z.regex(/^[\w-]+$/)),
  /** What `src/index.ts` must export. */
  exports: z._default(z.array(z.string()), ['createGame']),
  /** The lab whose code this one extends. */
  buildsOn: z.optional(z.string()),
  /** Added to each test's setup when this lab's game is graded on the rubric of that lab. */
  baseSetup: z.optional(z.record(z.string(), z.unknown())),
  /** More headings for the student's README, each with what to write under it. */
  readmeSections: z.optional(z.record(z.string(), z.string())),
  /** Files of the lab's folder that students get besides the usual ones, such as a worker's entry. */
  alsoHandOut: z.optional(
    z.array(z.string().check(z.overwrite((name) => name.replace(/\/$/, '')))),
  ),
  /** Whether students draw their own diagram, so that a generated one doesn't count. */
  designFirst: z.optional(z.boolean()),
  boardKey: z.optional(BoardKey),
  penalties: z._default(z.strictObject({ uml: points, readme: points }), { uml: 0, readme: 0 }),
});

export interface Lab extends z.infer<typeof LabFile> {
  /** The name of its folder. */
  readonly id: string;
  readonly folder: string;
}

/** The project's labs and the tool's, in course order. The project's wins where names are equal. */
export function allLabs(): Lab[] {
  return [...labFolders().values()]
    .map(readLab)
    .toSorted((a, b) => a.order - b.order || (a.id < b.id ? -1 : 1));
}

/** Takes a lab's name, or its path as a shell completes it: `labs/noverlap/`. */
export function findLab(name: string): Lab {
  const folders = labFolders();
  const folder = folders.get(basename(name));
  if (folder) return readLab(folder);
  throw new UserError(
    `There is no lab "${name}". The labs are: ${[...folders.keys()].join(', ')}.`,
  );
}

/** A lab, then the one that it builds on, and so on. */
export function lineage(lab: Lab): Lab[] {
  const labs = [lab];
  for (let base = lab.buildsOn; base !== undefined; base = labs.at(-1)?.buildsOn) {
    if (labs.some(({ id }) => id === base)) {
      throw new UserError(`The lab "${base}" builds on itself. Mend "buildsOn" in its lab.json.`);
    }
    labs.push(findLab(base));
  }
  return labs;
}

export function readLab(folder: string): Lab {
  return { ...readJson(join(folder, 'lab.json'), LabFile), id: basename(folder), folder };
}

function labFolders(): Map<string, string> {
  const folders = [toolPath('labs'), projectPath('labs')]
    .filter((root) => existsSync(root))
    .flatMap((root) => readdirSync(root).map((name) => join(root, name)))
    .filter((folder) => existsSync(join(folder, 'lab.json')));
  return new Map(folders.map((folder) => [basename(folder), folder]));
}

/** A lab in the user's project, and not one that came with an installed tool. */
export function isOwnLab({ id, folder }: Lab): boolean {
  return folder === projectPath('labs', id);
}

/** Whether its solution is a game, and not only functions that given code calls. */
export function hasGame({ exports }: Lab): boolean {
  return exports.includes('createGame');
}
