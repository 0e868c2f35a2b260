import { host } from '#host';
import { beginTrial, type Subject } from './trial.ts';

export interface Line {
  readonly id: string;
  readonly points: number;
  readonly title: string;
  hint?: string;
  /** Those after the first, which a student asks for one at a time. */
  moreHints?: string[];
  /** The id of the lesson that teaches what it asks for. */
  taughtIn?: string;
  /** A lesson's starter passes it. */
  alreadyPasses?: boolean;
  tier?: string;
  steps?: number;
  look?: string;
  /** It has no tests here: a person gives its points, or else it is private and this is a handout. */
  readonly isManual?: boolean;
  /** It reads pixels, which this browser falsifies. It is then left open, as a manual line is. */
  readonly isUnchecked?: boolean;
  /** What that person is to look for. */
  readonly guide?: string;
  /** Its tests lie in rubric/private/. A student learns only its title, points and verdict. */
  isPrivate?: boolean;
}

const lines = new WeakMap<Mocha.Suite, Line>();
let declaring: Line | undefined;

/** A `describe` that is worth points: all of them if every test in it passes, and otherwise none. */
export function line(id: string, points: number, title: string, tests: () => void): void {
  describe(`${id} (${points}): ${title}`, function () {
    const declared: Line = { id, points, title };
    const { file = '' } = this;
    lines.set(this, declared);
    beforeEach(async function () {
      // The grader puts its sandbox on the root suite. Plain mocha has none.
      const subject: Subject = this.subject ?? (await host.localSubject?.(file));
      await beginTrial(subject, declared.steps);
    });
    declaring = declared;
    try {
      tests();
    } finally {
      declaring = undefined;
    }
  });
}

/** A line that a person marks, from 0 to `points`. No grade is exported until they have. */
export function manualLine(id: string, points: number, title: string, guide?: string): void {
  describe(`${id} (${points}): ${title}`, function () {
    lines.set(this, { id, points, title, isManual: true, guide });
  });
}

/** What a handout has in place of a line of rubric/private/. */
export function privateLine(id: string, points: number, title: string): void {
  describe(`${id} (${points}): ${title}`, function () {
    lines.set(this, { id, points, title, isManual: true, isPrivate: true });
  });
}

/** What a student should try when this line fails. Each further one should give more away. */
export function hint(advice: string): void {
  const declared = currentLine();
  if (declared.hint === undefined) declared.hint = advice;
  else (declared.moreHints ??= []).push(advice);
}

/** Names the lesson that a student who fails this line is sent to. */
export function taughtIn(lesson: string): void {
  currentLine().taughtIn = lesson;
}

/** In a lesson, says that the starter passes this line, and that the student must keep it so. */
export function alreadyPasses(): void {
  currentLine().alreadyPasses = true;
}

/** The letter that this line counts towards. Tiers rise in the order in which they first come. */
export function tier(letter: string): void {
  currentLine().tier = letter;
}

/** The interpreter steps that each test of this line may use, where the default is too few. */
export function budget(steps: number): void {
  currentLine().steps = steps;
}

/** Suggests that a person also looks at this line, and says at what. It holds no grade back. */
export function look(question: string): void {
  currentLine().look = question;
}

/** The line that a suite is, or lies in. */
export function lineOf(suite: Mocha.Suite | undefined): Line | undefined {
  return suite && (lines.get(suite) ?? lineOf(suite.parent));
}

export function currentLine(): Line {
  if (!declaring) {
    throw new Error(
      'hint(), tier(), budget(), look() and classModel() belong in a line(), before its tests.',
    );
  }
  return declaring;
}
