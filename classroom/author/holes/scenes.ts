// Random play seldom clears a row or ends a level. So it goes on from where each test left its game.
import { Random, type Input } from '#framework';
import { groupBy } from '../../../uml/graph.ts';
import type { GuardedSubject } from '../../grader/grading/run-rubric.ts';
import { controlsOf } from '../../grader/rubric/game-driver.ts';
import { isSolutionsFault } from '../../grader/rubric/patterns.ts';
import type { Connection } from '../../grader/sandbox/connection.ts';
import { DEFAULT_STEPS, TOOLS } from '../../grader/sandbox/protocol.ts';
import { inWords, joined, type Move, type Parting } from './parting.ts';
import type { PlayedGame } from './transcript.ts';

const MAX_SCENES = 24;
const TURNS = 12;
const MAX_WAIT_TICKS = 24;

/** A test's game, and the random turns that follow its moves. A snapshot is taken after each turn. */
export interface Scene extends PlayedGame {
  readonly turns: readonly (readonly Move[])[];
}

/** The only inputs are those that the rubric sends somewhere, since any other is the student's. */
export function scenesOf(games: readonly PlayedGame[]): Scene[] {
  const inputs = games.flatMap(({ moves }) => moves).filter((move) => typeof move !== 'number');
  const kindOf = (input: Input): string =>
    `${input.type} ${'key' in input ? input.key : 'id' in input ? input.id : ''}`;
  const kinds = groupBy(inputs, kindOf);
  const distinct = new Map(
    games
      .filter(({ outline }) => outline)
      .map((game) => ({ ...game, moves: joined(game.moves) }))
      .map((game) => [JSON.stringify([game.options.setup, game.moves]), game]),
  );
  const random = new Random(1);
  const turn = (): Move[] => [
    ...(kinds.size > 0 ? [random.pick(random.pick([...kinds.values()]))] : []),
    random.integer(1, MAX_WAIT_TICKS),
  ];
  const share = Math.min(1, MAX_SCENES / distinct.size);
  return [...distinct.values()]
    .filter((_, at) => Math.floor((at + 1) * share) > Math.floor(at * share))
    .map((game) => ({ ...game, turns: Array.from({ length: TURNS }, turn) }));
}

/** The snapshot before the first turn and after each. A failure ends the list, in words. */
export async function snapshotsIn(
  scene: Scene,
  subject: GuardedSubject,
  atEnd?: (connection: Connection) => void,
): Promise<unknown[]> {
  const { options, moves, turns, outline = {} } = scene;
  const connection = await subject.connect(10 * DEFAULT_STEPS);
  const seen: unknown[] = [];
  try {
    subject.guard(() => {
      const { seed, setup } = options;
      const game = Number(connection.copy(TOOLS, 'createGame', { seed, setup }));
      const isPossible = (move: Move): boolean =>
        typeof move === 'number' ||
        move.type !== 'control' ||
        controlsOf(connection, game).some(
          (control) => control.id === move.id && !('disabled' in control && control.disabled),
        );
      for (const turn of [moves, ...turns]) {
        for (const move of turn === moves ? turn : turn.filter(isPossible)) {
          connection.copy(game, typeof move === 'number' ? 'tick' : 'handle', move);
        }
        seen.push(connection.read(game, 'snapshot', outline));
      }
      atEnd?.(connection);
    });
  } catch (error) {
    if (!isSolutionsFault(error)) throw error;
    seen.push(error.message);
  }
  return seen;
}

export function partingIn(
  { test, options, moves, turns }: Scene,
  reference: readonly unknown[],
  mutant: readonly unknown[],
): Parting | undefined {
  const at = reference.findIndex((seen, n) => JSON.stringify(seen) !== JSON.stringify(mutant[n]));
  // Where the reference fails too, there is nothing to hold the mutant to.
  if (at < 0 || typeof reference[at] === 'string') return undefined;
  return {
    during: `random play after the test ${test}`,
    setup: options.setup,
    moves: inWords([...moves, ...turns.slice(0, at).flat()]),
    reference: reference[at],
    mutant: mutant[at],
  };
}
