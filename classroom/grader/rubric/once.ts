import { PictureError } from './picture-error.ts';
import { currentTrial, type Subject } from './trial.ts';

/**
 * Makes a measurement, such as where the board is drawn, that all the tests of one solution share.
 * The first test that asks pays for it. If it fails on the picture, so does each test that asks.
 */
export function oncePerSolution<Result>(measure: () => Result): () => Result {
  const outcomes = new WeakMap<Subject, Result | PictureError>();
  return () => {
    const { subject, moves } = currentTrial();
    const { length } = moves;
    try {
      if (!outcomes.has(subject)) outcomes.set(subject, measure());
    } catch (error) {
      if (!(error instanceof PictureError)) throw error;
      outcomes.set(subject, error);
    } finally {
      // A test that has games of its own shows those in its replay.
      if (length > 0) moves.splice(length);
    }
    const outcome = outcomes.get(subject);
    if (outcome instanceof PictureError) throw outcome;
    return outcome as Result;
  };
}
