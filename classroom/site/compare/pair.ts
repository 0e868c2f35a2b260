import { basename } from 'node:path';
import { allLabs, findLab, type Lab } from '../../project/lab.ts';
import { UserError } from '../../project/user-error.ts';
import { labFiles } from '../../grader/node/lab-files.ts';
import type { Submission } from '../../grader/submissions/find-submission.ts';
import { readSubmission } from '../../grader/node/read-submission.ts';

export type Side = 'basic' | 'extra';

export interface Build extends Submission {
  readonly lab: Lab;
  /** The folder or zip that it came from. */
  readonly name: string;
}

export type Pair = Readonly<Record<Side, Build>>;

/** The lab with this name or, without one, the only lab that builds on another. */
export function findExtraLab(name?: string): Lab {
  if (name !== undefined) return findLab(name);
  const [only, ...others] = allLabs().filter(({ buildsOn }) => buildsOn !== undefined);
  if (!only) throw new UserError('No lab here builds on another, so there is nothing to compare.');
  if (others.length === 0) return only;
  const ids = [only, ...others].map(({ id }) => id).join(', ');
  throw new UserError(`Several labs build on another. Choose one with --lab: ${ids}.`);
}

/** The reference solutions in an instructor's project, and the student's own work in a handout. */
export function ownPair(extra: Lab): Pair {
  const build = (lab: Lab): Build => ({
    lab,
    name: `labs/${lab.id}`,
    files: labFiles(lab),
    holds: [],
  });
  return { basic: build(baseOf(extra)), extra: build(extra) };
}

export async function readPair(lab: Lab, basicPath: string, extraPath: string): Promise<Pair> {
  const basic = await readBuild(baseOf(lab), basicPath);
  const extra = await readBuild(lab, extraPath);
  // An extra build runs on the basic code that came with it. If none did, it gets the student's other.
  const hasBase = [...extra.files.keys()].some((path) => path.startsWith(`${basic.lab.id}/`));
  if (hasBase || extra.cause !== undefined) return { basic, extra };
  return { basic, extra: { ...extra, files: new Map([...basic.files, ...extra.files]) } };
}

async function readBuild(lab: Lab, path: string): Promise<Build> {
  return { ...(await readSubmission(lab, path)), lab, name: basename(path) };
}

function baseOf({ id, buildsOn }: Lab): Lab {
  if (buildsOn === undefined) throw new UserError(`The lab "${id}" builds on no other.`);
  return findLab(buildsOn);
}
