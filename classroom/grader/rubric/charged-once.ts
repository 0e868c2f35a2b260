import { isSolutionsFault, orFailure } from './patterns.ts';
import { currentTrial } from './trial.ts';

/**
 * Runs `test`, and lets its failure pass if `plainer` fails too. That is the same rule in a plainer
 * case, which an earlier line charges. The line needs other tests, to prove that its feature is there.
 */
export function unlessChargedBy(plainer: () => void, test: () => void): void {
  try {
    test();
  } catch (error) {
    const { connection, moves } = currentTrial();
    if (!isSolutionsFault(error) || connection.fatal) throw error;
    const replay = moves.splice(0);
    const failure = orFailure(() => {
      plainer();
    });
    moves.splice(0, Infinity, ...replay);
    if (failure === undefined) throw error;
  }
}
