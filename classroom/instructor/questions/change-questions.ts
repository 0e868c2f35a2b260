import type { Random } from '#framework';
import type { Grader } from '../../grader/grading/grader.ts';
import { shownFailure } from '../../grader/grading/results.ts';
import type { Files } from '../../grader/submissions/files.ts';
import { mutantsOf, type Mutant } from '../../mutants/mutant.ts';
import { firstLineLost } from '../../mutants/first-line-lost.ts';
import { filesIn } from '../../project/lab-value.ts';
import { textOf } from '../../project/text.ts';
import type { ChangeQuestion } from './talk.ts';

/** A change that breaks nothing takes as long as a whole grade. */
const MOST_TRIES = 30;
const FRAMES = 24;
/** Changes there mostly alter the look, or only what the tests are told. */
const NOT_A_RULE = /draw|paint|render|snapshot|controls/i;

export interface Work {
  readonly grader: Grader;
  readonly files: Files;
  /** Those of the files that the game is made of. */
  readonly paths: readonly string[];
  /** The ids of the lines that it passes as it is. */
  readonly passed: readonly string[];
  readonly seed: number;
  readonly random: Random;
}

/** Tries changes to the student's lines until so many have broken a rule, each another test's. */
export async function changeQuestions(work: Work, wanted: number): Promise<ChangeQuestion[]> {
  const { grader, files, passed, seed } = work;
  const questions: ChangeQuestion[] = [];
  for (const mutant of passed.length > 0 ? (await candidatesIn(work)).slice(0, MOST_TRIES) : []) {
    if (questions.length === wanted) break;
    const line = await firstLineLost(grader, files, mutant, { seed, only: passed });
    if (!line) continue;
    // "It crashes" or "it hangs" can be guessed without knowing the code.
    const failure = line.failures.find(({ kind }) => kind === 'assertion');
    if (!failure || questions.some(({ answer }) => answer.failure.test === failure.test)) continue;
    const replay = failure.moves.length > 0 ? await grader.replay(failure, FRAMES) : undefined;
    const { id, title } = line;
    const { edits: _, ...change } = mutant;
    questions.push({
      kind: 'change',
      ...change,
      answer: { id, title, failure: shownFailure(failure, replay) },
    });
  }
  return questions;
}

/** One change for each line that the student wrote, in a random order, the more promising first. */
async function candidatesIn({ grader: { lab }, files, paths, random }: Work): Promise<Mutant[]> {
  const starter = new Set(
    filesIn(lab, 'starter').flatMap(([, bytes]) =>
      textOf(bytes)
        .split('\n')
        .map((line) => line.trim()),
    ),
  );
  const mutants: Mutant[] = [];
  for (const path of paths.filter((each) => each.startsWith(`${lab.id}/`)).toSorted()) {
    mutants.push(...(await mutantsOf(files, path)));
  }
  const small = mutants.filter(
    ({ was, becomes }) =>
      !(was + becomes).includes('\n') && !becomes.includes('Stryker') && !starter.has(was.trim()),
  );
  const byLine = new Map(random.shuffled(small).map((each) => [`${each.file}:${each.line}`, each]));
  const rank = (mutant: Mutant): number =>
    Number(NOT_A_RULE.test(`${mutant.in} ${mutant.file.slice(lab.id.length)}`)) +
    Number(emptiesText(mutant));
  return random.shuffled([...byLine.values()]).toSorted((a, b) => rank(a) - rank(b));
}

/** Most texts are labels and colours. */
function emptiesText({ file, edits }: Mutant): boolean {
  return edits.get(file)?.some(([, , text]) => text === '""' || text === '``') ?? false;
}
