// A lab's mutants.json: the holes that its author accepts, and wrong games of their own.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { pathFrom, type Files } from '../../grader/submissions/files.ts';
import type { Mutant } from '../../mutants/mutant.ts';
import { sourceOf } from '../../mutants/source.ts';
import { MUTANTS_FILE, type Lab } from '../../project/lab-value.ts';
import { readJson } from '../../project/read-json.ts';
import { UserError } from '../../project/user-error.ts';

const words = z.string().check(z.trim(), z.minLength(1));

/** It names no line number, so edits elsewhere leave it true. With fewer fields it covers more. */
const Acceptance = z.strictObject({
  file: words,
  in: z.optional(z.string()),
  was: z.optional(z.string()),
  becomes: z.optional(z.string()),
  reason: words,
});

const WrongGame = z.strictObject({
  name: words,
  /** Exactly the lines that it costs. */
  loses: z.array(z.string()),
  /** Whether its grade is held for a person. */
  held: z._default(z.boolean(), false),
  /** With no `from`, `to` is added at the end of the file. */
  edits: z
    .array(z.strictObject({ file: words, from: z.optional(z.string()), to: z.string() }))
    .check(z.minLength(1)),
});

const MutantsFile = z.strictObject({
  accepted: z._default(z.array(Acceptance), []),
  wrongGames: z._default(z.array(WrongGame), []),
});

export type Acceptance = z.infer<typeof Acceptance>;
export type WrongGame = z.infer<typeof WrongGame>;

export function readMutantsFile({ folder }: Lab): z.infer<typeof MutantsFile> {
  const file = join(folder, MUTANTS_FILE);
  return existsSync(file) ? readJson(file, MutantsFile) : { accepted: [], wrongGames: [] };
}

/** The file names a solution's files from the lab's src/. */
export function pathIn({ id }: Lab, file: string): string {
  return pathFrom(`${id}/src/`, file);
}

/** The files of a lab that it builds on are for that lab's rubric to judge. */
export function ownFiles({ id }: Lab, files: Files): string[] {
  return [...files.keys()].filter((file) => file.startsWith(`${id}/src/`)).toSorted();
}

/** The entry that accepts just this mutant, once it has a reason. */
export function acceptanceOf({ id }: Lab, mutant: Mutant): Acceptance {
  return {
    file: mutant.file.slice(`${id}/src/`.length),
    in: mutant.in,
    was: firstLineOf(mutant.was),
    becomes: firstLineOf(mutant.becomes),
    reason: '',
  };
}

export function accepts(lab: Lab, acceptance: Acceptance, mutant: Mutant): boolean {
  const own = acceptanceOf(lab, mutant);
  return (
    pathIn(lab, acceptance.file) === mutant.file &&
    (['in', 'was', 'becomes'] as const).every((field) =>
      [undefined, own[field]].includes(acceptance[field]),
    )
  );
}

/** The reference with a wrong game's edits, each made after the one before. */
export function wrongFiles(lab: Lab, reference: Files, { name, edits }: WrongGame): Files {
  const files = new Map(reference);
  for (const { file, from, to } of edits) {
    const path = pathIn(lab, file);
    const code = sourceOf(files, path);
    const parts = from === undefined ? [code, ''] : code.split(from);
    if (parts.length !== 2) {
      const found = files.has(path)
        ? `is there ${parts.length - 1} times`
        : 'there is no such file';
      throw new UserError(
        `${join(lab.folder, MUTANTS_FILE)}: "${name}" needs ${JSON.stringify(from)} once in labs/${path}, and ${files.has(path) ? 'it ' : ''}${found}.`,
      );
    }
    files.set(path, Buffer.from(parts.join(to)));
  }
  return files;
}

function firstLineOf(code: string): string {
  return code.trim().replace(/\s*\n[^]*/, '');
}
