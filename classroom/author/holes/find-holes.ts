import { join, relative } from 'node:path';
import { labFiles } from '../../grader/node/lab-files.ts';
import { ENTRY, type Files } from '../../grader/submissions/files.ts';
import { mutantsOf, type Mutant } from '../../mutants/mutant.ts';
import { drawsLeftOut, nothingDrawn } from '../../mutants/picture-faults.ts';
import type { Lab } from '../../project/lab.ts';
import { typedPath } from '../../project/paths.ts';
import { UserError } from '../../project/user-error.ts';
import { expectSoundReferences } from '../sound-reference.ts';
import type { Job } from './judge.ts';
import {
  acceptanceOf,
  accepts,
  ownFiles,
  pathIn,
  readMutantsFile,
  wrongFiles,
  type Acceptance,
} from './mutants-file.ts';
import type { Parting } from './parting.ts';
import { judgeAll } from './threads.ts';

export interface Hole extends Omit<Mutant, 'edits'> {
  readonly why: string;
  readonly parting?: Parting;
  /** The entry of mutants.json that accepts it, or that would with a reason. */
  readonly accept: Acceptance;
}

export interface Findings {
  readonly counts: Record<
    'mutants' | 'caught' | 'same' | 'look' | 'unreached' | 'accepted' | 'holes',
    number
  >;
  readonly holes: readonly Hole[];
  readonly accepted: readonly Hole[];
  /** The entries of mutants.json that accept no hole. */
  readonly unused: readonly Acceptance[];
  /** Each that was tried, with what is amiss if it doesn't lose just its lines. */
  readonly wrongGames: readonly { readonly name: string; readonly problem?: string }[];
}

interface Search {
  /** The one file to change, as it was typed. */
  readonly file?: string;
  readonly jobs: number;
  readonly onProgress?: (done: number, total: number) => void;
}

type MutantJob = Extract<Job, { mutant: Mutant }>;

/** Tries a lab's rubric on the mutants of its reference, and on its author's wrong games. */
export async function findHoles(lab: Lab, search: Search): Promise<Findings> {
  const files = labFiles(lab);
  const only = search.file === undefined ? undefined : fileNamed(search.file, lab, files);
  const isAsked = ({ file }: { file: string }): boolean => !only || pathIn(lab, file) === only;
  const kept = readMutantsFile(lab);
  const wrongGames = kept.wrongGames.filter(({ edits }) => edits.some(isAsked));
  // An edit that no longer fits is reported now, and not minutes into the run.
  for (const game of wrongGames) wrongFiles(lab, files, game);
  await expectSoundReferences([lab]);

  const mutants = await mutantJobs(lab, files, only);
  const jobs = [...mutants, ...wrongGames.map((wrongGame) => ({ wrongGame }))];
  const verdicts = await judgeAll(lab, jobs, search.jobs, search.onProgress ?? (() => {}));

  const used = new Set<Acceptance>();
  const all = mutants.flatMap(({ mutant }, at): Hole[] => {
    const verdict = verdicts[at];
    if (verdict?.kind !== 'hole') return [];
    const entries = kept.accepted.filter((entry) => accepts(lab, entry, mutant));
    for (const entry of entries) used.add(entry);
    const { edits: _, file, ...change } = mutant;
    const { why, parting } = verdict;
    const accept = entries[0] ?? acceptanceOf(lab, mutant);
    return [{ file: `labs/${file}`, ...change, why, parting, accept }];
  });
  const holes = all.filter(({ accept }) => !used.has(accept));
  const countOf = (kind: string): number =>
    verdicts.slice(0, mutants.length).filter((verdict) => verdict.kind === kind).length;
  return {
    counts: {
      mutants: mutants.length,
      caught: countOf('caught'),
      same: countOf('same'),
      look: countOf('look'),
      unreached: countOf('unreached'),
      accepted: all.length - holes.length,
      holes: holes.length,
    },
    holes,
    accepted: all.filter(({ accept }) => used.has(accept)),
    unused: kept.accepted.filter((entry) => isAsked(entry) && !used.has(entry)),
    wrongGames: wrongGames.map(({ name }, at) => {
      const verdict = verdicts[mutants.length + at];
      return { name, problem: verdict?.kind === 'hole' ? verdict.why : undefined };
    }),
  };
}

async function mutantJobs(lab: Lab, files: Files, only?: string): Promise<MutantJob[]> {
  const own = ownFiles(lab, files);
  const entry = own.find((file) => ENTRY.test(file) && file.split('/').length === 3) ?? '';
  const jobs = (only ? [] : nothingDrawn(files, entry)).map((mutant) => ({
    mutant,
    isOfPicture: true,
  }));
  for (const file of only ? [only] : own) {
    const draws = drawsLeftOut(files, file);
    const others = (await mutantsOf(files, file)).filter(
      ({ line, becomes }) => !draws.some((draw) => draw.line === line && draw.becomes === becomes),
    );
    jobs.push(
      ...[...draws, ...others]
        .toSorted((a, b) => a.line - b.line)
        .map((mutant) => ({ mutant, isOfPicture: draws.includes(mutant) })),
    );
  }
  return jobs;
}

/** Takes a path from src/, from the lab's folder, or from where the command was typed. */
function fileNamed(name: string, lab: Lab, files: Files): string {
  const own = ownFiles(lab, files);
  const fromSrc = [name, `../${name}`, relative(join(lab.folder, 'src'), typedPath(name))];
  const file = fromSrc.map((path) => pathIn(lab, path)).find((path) => own.includes(path));
  if (file) return file;
  const names = own.map((path) => path.slice(`${lab.id}/src/`.length));
  throw new UserError(`labs/${lab.id}/src has no "${name}". Its files are: ${names.join(', ')}.`);
}
