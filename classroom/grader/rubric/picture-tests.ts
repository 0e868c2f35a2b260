import { orFailure } from './patterns.ts';
import { expectNoFaults, faultsOf, type PictureError } from './picture-error.ts';
import { currentTrial, outsideReplay, type Subject } from './trial.ts';

/** It returns the faults that it finds in the picture, or throws one. */
type Look = () => PictureError[] | void;

/**
 * A lab's tests of the picture, in the order of its lines. Each fails only for what the earlier ones
 * didn't find, so a fault is charged once. That holds whichever lines are run, and in any order.
 */
export class PictureTests {
  /** For each test so far, the kinds of fault that it finds in the solution. */
  private readonly found: (() => readonly string[])[];

  /** These tests come after those of another lab or list. */
  constructor(earlier?: PictureTests) {
    this.found = [...(earlier?.found ?? [])];
  }

  /** Gives the function for an `it`. */
  add(look: Look): () => void {
    const earlier = new PictureTests(this);
    const known = new WeakMap<Subject, readonly string[]>();
    const note = (faults: PictureError[]): PictureError[] => {
      known.set(
        currentTrial().subject,
        faults.flatMap(({ kinds }) => kinds),
      );
      return faults;
    };
    this.found.push(() => {
      const { subject } = currentTrial();
      if (!known.has(subject)) {
        // A game that can't be played as far as the look shows no fault in it.
        const faults = outsideReplay(() => orFailure(() => faultsOf(look)));
        note(typeof faults === 'string' ? [] : faults);
      }
      return known.get(subject) ?? [];
    });
    return () => earlier.expectNothingNew(() => note(faultsOf(look)));
  }

  /** Fails for a fault that is of no kind that these tests find, and follows from none. */
  expectNothingNew(look: Look): void {
    const isKnown = (kind: string): boolean => this.found.some((kinds) => kinds().includes(kind));
    expectNoFaults(
      faultsOf(look).filter(({ kinds, follows }) => ![...kinds, ...follows].some(isKnown)),
    );
  }
}
