import type { Grader } from '../../grader/grading/grader.ts';
import type { Reached } from '../../grader/sandbox/protocol.ts';
import type { Files } from '../../grader/submissions/files.ts';
import type { Mutant } from '../../mutants/mutant.ts';
import { Probes, reachedIn } from './probes.ts';
import { scenesOf, snapshotsIn, type Scene } from './scenes.ts';
import { Transcript } from './transcript.ts';

/** What runs a mutant's code. */
export interface Reach {
  readonly tests: ReadonlySet<string>;
  readonly otherTests: ReadonlySet<string>;
  /** Each with the reference's snapshots. */
  readonly scenes: ReadonlyMap<Scene, readonly unknown[]>;
  /** Whether anything runs it besides the drawing of a frame. */
  readonly isPlayed: boolean;
}

/** How a lab's reference plays in each test and scene, and which of its code each of them runs. */
export class Reference {
  readonly transcript = new Transcript();
  /** With nothing `reached`, it is not known what it runs. */
  private readonly tests: { title: string; reached?: Reached }[] = [];
  private readonly scenes: { scene: Scene; snapshots: unknown[]; reached?: Reached }[] = [];

  static async play(grader: Grader, files: Files, own: string[], seed: number): Promise<Reference> {
    const reference = new Reference(new Probes(files, own));
    const { transcript, probes, tests, scenes } = reference;
    await grader.grade(files, { seed, onTest: transcript.onTest });
    const { cause } = await grader.grade(probes.files, {
      seed,
      // A test that reads the code itself may object to the probes.
      afterTest(title, connection, hasFailed) {
        tests.push({ title, reached: hasFailed ? undefined : reachedIn(connection) });
      },
    });
    if (cause) throw new Error(`The reference can't be graded with probes in it. ${cause}`);
    const subject = await grader.subjectOf(probes.files, seed);
    for (const scene of scenesOf(transcript.games)) {
      let reached: Reached | undefined;
      const snapshots = await snapshotsIn(scene, subject, (last) => (reached = reachedIn(last)));
      scenes.push({ scene, snapshots, reached });
    }
    return reference;
  }

  private constructor(private readonly probes: Probes) {}

  reachOf(mutant: Mutant): Reach {
    const probes = this.probes.before(mutant);
    const runs = (how: keyof Reached, { reached }: { reached?: Reached }): boolean =>
      !probes || !reached || probes.some((probe) => probe in reached[how]);
    const tests = this.tests.filter((test) => runs('played', test) || runs('drawn', test));
    const scenes = this.scenes.filter((scene) => runs('played', scene));
    const titles = new Set(tests.map(({ title }) => title));
    return {
      tests: titles,
      otherTests: new Set(
        this.tests.map(({ title }) => title).filter((title) => !titles.has(title)),
      ),
      scenes: new Map(scenes.map(({ scene, snapshots }) => [scene, snapshots])),
      isPlayed: scenes.length > 0 || tests.some((test) => runs('played', test)),
    };
  }
}
