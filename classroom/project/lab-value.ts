// A lab as plain data, which can be sent to a thread or a page.
import * as z from 'zod/mini';

/** A lab's accepted holes and wrong games. It quotes the solution, so students never get it. */
export const MUTANTS_FILE = 'mutants.json';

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

export const LabFile = z.strictObject({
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
  /** Whether it is a lesson: its starter may pass some lines, and students get its solution. */
  lesson: z.optional(z.boolean()),
  boardKey: z.optional(BoardKey),
  penalties: z._default(z.strictObject({ uml: points, readme: points }), { uml: 0, readme: 0 }),
});

export interface Lab extends z.infer<typeof LabFile> {
  /** The name of its folder. */
  readonly id: string;
  /** Where it was read from. Only code that runs on Node may look there. */
  readonly folder: string;
  /**
   * Its contract, page, given code, starter and what else is handed out, by paths in the folder.
   * A lesson's include its diagrams and the page of its solution.
   */
  readonly files: ReadonlyMap<string, Uint8Array>;
  /** The lab that it builds on. */
  readonly base?: Lab;
}

/** A lab, then the one that it builds on, and so on. */
export function lineage(lab: Lab): Lab[] {
  return lab.base ? [lab, ...lineage(lab.base)] : [lab];
}

/** Whether its solution is a game, and not only functions that given code calls. */
export function hasGame({ exports }: Lab): boolean {
  return exports.includes('createGame');
}

/** Whether it has a page of its own, which starts the solution. */
export function hasPage({ files }: Lab): boolean {
  return files.has('index.html') && files.has('main.ts');
}

/** Its files in one of its folders, such as 'starter', by their paths in the lab's. */
export function filesIn({ files }: Lab, folder: string): [string, Uint8Array][] {
  return [...files].filter(([path]) => path.startsWith(`${folder}/`));
}

/** What a lab has, besides its rubric, that a game is built with. Each path begins with its id. */
export function givenCode(lab: Lab): Map<string, Uint8Array> {
  const files = [
    ...['given', ...(lab.alsoHandOut ?? [])].flatMap((folder) => filesIn(lab, folder)),
    ...[...lab.files].filter(([path]) => path === 'lab.json' || path === 'contract.ts'),
  ];
  return new Map(files.map(([path, bytes]) => [`${lab.id}/${path}`, bytes]));
}
