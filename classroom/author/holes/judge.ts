import { Grader, type GradeOptions } from '../../grader/grading/grader.ts';
import { labFiles } from '../../grader/node/lab-files.ts';
import type { Files } from '../../grader/submissions/files.ts';
import { mutated, type Mutant } from '../../mutants/mutant.ts';
import type { Lab } from '../../project/lab.ts';
import { ownFiles, wrongFiles, type WrongGame } from './mutants-file.ts';
import type { Parting } from './parting.ts';
import { Reference, type Reach } from './reference.ts';
import { partingIn, snapshotsIn } from './scenes.ts';
import { Transcript } from './transcript.ts';

const SEED = 1;
/** Neighbours often fail the same test, so this many of the latest to catch one are tried first. */
const LIKELY_TESTS = 4;

export type Job = { mutant: Mutant; isOfPicture: boolean } | { wrongGame: WrongGame };

export type Verdict =
  /** A mutant loses a line or doesn't run; a wrong game loses just what it should. */
  | { readonly kind: 'caught' }
  /** It passes the tests that run it, and plays as the reference does. */
  | { readonly kind: 'same' }
  /** Only drawing runs it, or nothing does. It can't play otherwise, so it is not graded. */
  | { readonly kind: 'look' | 'unreached' }
  | { readonly kind: 'hole'; readonly why: string; readonly parting?: Parting };

/** Judges a lab's mutants and wrong games, one at a time. */
export class Judge {
  private reference?: Reference;
  /** The tests that have caught a mutant, the latest first. */
  private catchers: string[] = [];

  static async for(lab: Lab): Promise<Judge> {
    return new Judge(await Grader.for(lab), labFiles(lab));
  }

  private constructor(
    private readonly grader: Grader,
    private readonly files: Files,
  ) {}

  async judge(job: Job): Promise<Verdict> {
    if ('wrongGame' in job) return this.judgeWrongGame(job.wrongGame);
    const { mutant, isOfPicture } = job;
    const files = mutated(this.files, mutant);
    if (isOfPicture) {
      const why = 'It gets full marks without that drawing.';
      return (await this.failureOf(files)) ?? { kind: 'hole', why };
    }
    const { grader } = this;
    const own = ownFiles(grader.lab, this.files);
    const reference = (this.reference ??= await Reference.play(grader, this.files, own, SEED));
    const { tests, otherTests, scenes, isPlayed } = reference.reachOf(mutant);
    if (!isPlayed) return { kind: tests.size > 0 ? 'look' : 'unreached' };

    const likely = new Set(this.catchers.filter((test) => tests.has(test)).slice(0, LIKELY_TESTS));
    const transcript = new Transcript();
    const failure =
      (await this.failureOf(files, { tests: likely })) ??
      // In the rubric's own order, so that work which tests share falls to the same one of them.
      (await this.failureOf(files, { tests, onTest: transcript.onTest }));
    if (failure) return failure;
    const parting =
      reference.transcript.partingFrom(transcript) ??
      (await this.partingInTests(files, reference.transcript.testsAstrayIn(transcript))) ??
      (await this.partingInScenes(files, scenes));
    if (!parting) return { kind: 'same' };
    // A test may catch it without running it: one that reads the code, or uses another's measurement.
    const why = `It gets full marks, but differs in ${parting.during}.`;
    return (await this.failureOf(files, { tests: otherTests })) ?? { kind: 'hole', why, parting };
  }

  /** Grades a mutant as far as its first failed test. There is no verdict yet if it passes them all. */
  private async failureOf(
    files: Files,
    options: Pick<GradeOptions, 'tests' | 'onTest'> = {},
  ): Promise<Verdict | undefined> {
    if (options.tests?.size === 0) return undefined;
    const stop = new AbortController();
    const { status, cause } = await this.grader.grade(files, {
      seed: SEED,
      isHasty: true,
      ...options,
      signal: stop.signal,
      afterTest: (title, _, hasFailed) => {
        if (!hasFailed) return;
        this.catchers = [title, ...this.catchers.filter((other) => other !== title)];
        stop.abort();
      },
    });
    if (stop.signal.aborted || status === 'ungradable') return { kind: 'caught' };
    if (status === 'graded') return undefined;
    return { kind: 'hole', why: `A student who did this would get no score. ${cause}` };
  }

  /** A test that made a shared measurement in place of a skipped one is compared with one that did too. */
  private async partingInTests(
    files: Files,
    tests: ReadonlySet<string>,
  ): Promise<Parting | undefined> {
    if (tests.size === 0) return undefined;
    const [reference, mutant] = [new Transcript(), new Transcript()];
    await this.grader.grade(this.files, { seed: SEED, tests, onTest: reference.onTest });
    await this.grader.grade(files, { seed: SEED, tests, onTest: mutant.onTest });
    return reference.partingFrom(mutant);
  }

  private async partingInScenes(
    files: Files,
    scenes: Reach['scenes'],
  ): Promise<Parting | undefined> {
    if (scenes.size === 0) return undefined;
    const subject = await this.grader.subjectOf(files, SEED);
    for (const [scene, snapshots] of scenes) {
      const parting = partingIn(scene, snapshots, await snapshotsIn(scene, subject));
      if (parting) return parting;
    }
    return undefined;
  }

  private async judgeWrongGame(game: WrongGame): Promise<Verdict> {
    const { lab, rubric } = this.grader;
    const only = rubric.lines.map(({ id }) => id);
    const grade = await this.grader.grade(wrongFiles(lab, this.files, game), { seed: SEED, only });
    const lost = grade.lines.filter(({ failures }) => failures.length > 0).map(({ id }) => id);
    const inWords = (ids: readonly string[], isHeld: boolean): string =>
      `${ids.toSorted().join(', ') || 'nothing'}${isHeld ? ', held for a person' : ''}`;
    const [wanted, found] = [inWords(game.loses, game.held), inWords(lost, grade.holds.length > 0)];
    if (grade.cause) return { kind: 'hole', why: `It can't be graded. ${grade.cause}` };
    if (wanted === found) return { kind: 'caught' };
    return { kind: 'hole', why: `It should lose ${wanted}. It loses ${found}.` };
  }
}
