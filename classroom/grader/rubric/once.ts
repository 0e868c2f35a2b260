import { PictureError } from './picture-error.ts';
import { currentTrial, outsideReplay, type Subject } from './trial.ts';

/**
 * Makes a measurement, such as where the board is drawn, that all the tests of one solution share.
 * The first test that asks pays for it. If it fails on the picture, so does each test that asks.
 */
export function oncePerSolution<Result>(measure: () => Result): () => Result {
  const outcomes = new WeakMap<Subject, Result | PictureError>();
  return () => {
    const { subject } = currentTrial();
    try {
      if (!outcomes.has(subject)) outcomes.set(subject, outsideReplay(measure));
    } catch (error) {
      if (!(error instanceof PictureError)) throw error;
      outcomes.set(subject, error);
    }
    const outcome = outcomes.get(subject);
    if (outcome instanceof PictureError) throw outcome;
    return outcome as Result;
  };
}
