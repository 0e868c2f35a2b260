import { AssertionError, util } from 'chai';
import * as framework from '#framework';
import { host } from '#host';
import { givenCode, lineage } from '../../project/lab-value.ts';
import { isGivenMethod, isTypeIn } from '../sandbox/given-classes.ts';
import { TOOLS, type Evidence, type PatternCall, type PatternPart } from '../sandbox/protocol.ts';
import { SolutionError } from '../sandbox/solution-error.ts';
import { HeldFailure } from './expectations.ts';
import { currentTrial } from './trial.ts';

/**
 * Does the solution need this part of a pattern? `play` runs twice on a freshly loaded solution,
 * makes its own games, and returns what it saw. Its `switchOff()` does nothing the first time, and
 * spoils the part the second time. A game that then looks different, fails or hangs needs it.
 */
export function dependsOn(part: PatternPart, play: (switchOff: () => void) => unknown): boolean {
  expectKnown(part);
  const { connection, moves } = currentTrial();
  connection.copy(TOOLS, 'reload');
  const usual = play(() => {});

  // A replay shows the game as it is, so the second run is left out.
  const { length } = moves;
  connection.copy(TOOLS, 'reload');
  let isDifferent = true;
  try {
    isDifferent = !util.eql(
      play(() => void connection.copy(TOOLS, 'switchOff', part)),
      usual,
    );
  } catch (error) {
    if (!isSolutionsFault(error)) throw error;
  } finally {
    moves.length = length;
  }
  // Being slow is no difference: the usual run has used its share of the budget.
  if (connection.fatal?.kind === 'slow') throw connection.fatal;
  connection.fatal = undefined;
  connection.copy(TOOLS, 'switchOn');
  return isDifferent;
}

/** What `look` gives, or else how it failed. Then a bug on the way doesn't end a pattern's test. */
export function orFailure<Seen>(look: () => Seen): Seen | string {
  try {
    return look();
  } catch (error) {
    if (!isSolutionsFault(error) || currentTrial().connection.fatal) throw error;
    return error.message;
  }
}

/** Starts to note the calls of a base class's method. The function that it returns lists them so far. */
export function watch(part: Pick<PatternPart, 'base' | 'method'>): () => PatternCall[] {
  expectKnown(part);
  const { connection } = currentTrial();
  const list = connection.copy(TOOLS, 'watchCalls', part);
  return () => [connection.copy(TOOLS, 'callsIn', list) ?? []].flat() as PatternCall[];
}

function expectKnown({ base, method }: PatternPart): void {
  const isOurs = method in (Reflect.get(framework, base)?.prototype ?? {});
  const { lab } = currentTrial().connection.bundle;
  if (isOurs || isGivenMethod(lab, base, method)) return;
  const given = [host.tool.frameworkFiles(), ...lineage(lab).map(givenCode)];
  if (given.some((files) => isTypeIn(files, base))) {
    throw new Error(
      `${base} is an interface or a type, and a running game has nothing of it to watch or switch off. Give an abstract class in given/, or ask classModel() who implements it.`,
    );
  }
  throw new Error(`Neither the framework nor given/ has a method ${base}.${method}().`);
}

/** Starts to note how the solution uses the pattern base classes. */
export function watchPatterns(): void {
  currentTrial().connection.copy(TOOLS, 'watch');
}

/** What the watcher has noted since this was last asked. */
export function evidence(): Evidence[] {
  const noted = currentTrial().connection.copy(TOOLS, 'evidence');
  return Array.isArray(noted) ? noted : [];
}

export function isSolutionsFault(error: unknown): error is Error {
  return [SolutionError, AssertionError, HeldFailure].some((type) => error instanceof type);
}
