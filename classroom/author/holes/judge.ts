import { Grader } from '../../grader/grading/grader.ts';
import { labFiles } from '../../grader/node/lab-files.ts';
import type { Files } from '../../grader/submissions/files.ts';
import { mutated, type Mutant } from '../../mutants/mutant.ts';
import { tryMutant } from '../../mutants/try-mutant.ts';
import type { Lab } from '../../project/lab.ts';
import { wrongFiles, type WrongGame } from './mutants-file.ts';
import type { Parting } from './parting.ts';
import { partingIn, scenesOf, snapshotsIn, type Scene } from './scenes.ts';
import { Transcript } from './transcript.ts';

const SEED = 1;

export type Job = { mutant: Mutant; isOfPicture: boolean } | { wrongGame: WrongGame };

export type Verdict =
  /** A mutant loses a line or doesn't run; a wrong game loses just what it should. */
  | { readonly kind: 'caught' }
  /** It has full marks, and plays as the reference does. */
  | { readonly kind: 'same' }
  | { readonly kind: 'hole'; readonly why: string; readonly parting?: Parting };

interface Reference {
  readonly transcript: Transcript;
  readonly scenes: ReadonlyMap<Scene, readonly unknown[]>;
}

/** Judges a lab's mutants and wrong games, one at a time. */
export class Judge {
  private reference?: Reference;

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
    const transcript = new Transcript();
    const options = { seed: SEED, onTest: transcript.onTest };
    const outcome = await tryMutant(this.grader, this.files, mutant, options);
    if (outcome.kind === 'error') {
      return { kind: 'hole', why: `A student who did this would get no score. ${outcome.cause}` };
    }
    if (outcome.kind !== 'survives') return { kind: 'caught' };
    if (isOfPicture) return { kind: 'hole', why: 'It gets full marks without that drawing.' };
    const parting = await this.partingOf(mutant, transcript);
    if (!parting) return { kind: 'same' };
    return { kind: 'hole', why: `It gets full marks, but differs in ${parting.during}.`, parting };
  }

  private async partingOf(mutant: Mutant, transcript: Transcript): Promise<Parting | undefined> {
    const reference = (this.reference ??= await this.playReference());
    const inTests = reference.transcript.partingFrom(transcript);
    if (inTests || reference.scenes.size === 0) return inTests;
    const subject = await this.grader.subjectOf(mutated(this.files, mutant), SEED);
    for (const [scene, snapshots] of reference.scenes) {
      const parting = partingIn(scene, snapshots, await snapshotsIn(scene, subject));
      if (parting) return parting;
    }
    return undefined;
  }

  private async playReference(): Promise<Reference> {
    const transcript = new Transcript();
    await this.grader.grade(this.files, { seed: SEED, onTest: transcript.onTest });
    const subject = await this.grader.subjectOf(this.files, SEED);
    const scenes = new Map<Scene, unknown[]>();
    for (const scene of scenesOf(transcript.games)) {
      scenes.set(scene, await snapshotsIn(scene, subject));
    }
    return { transcript, scenes };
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
