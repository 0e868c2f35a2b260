import { Random } from '#framework';

/** Something that a player may do at any moment. It judges nothing. */
export interface RandomMove<Game> {
  /** What a failure calls it, like 'press left'. */
  readonly name: string;
  make(game: Game): void;
  /** For an input that takes time: a move that lets that time pass with no input. */
  readonly idle?: this;
}

/** One game of random play. Any solution can be given the same one. */
export interface RandomGame<Game, Move extends RandomMove<Game> = RandomMove<Game>> {
  start(): Game;
  readonly moves: readonly Move[];
}

/**
 * All of the choices in a random order, so many times over. A list among them stays together.
 * The seed is not that of the run, so that a rare fault gets the same verdict each time.
 */
export function randomMoves<Move>(
  choices: readonly (Move | Move[])[],
  times: number,
  seed = 1,
): Move[] {
  const random = new Random(seed);
  return Array.from({ length: times }, () => random.shuffled(choices))
    .flat()
    .flatMap((choice) => choice);
}

export function waitFor(ms: number): RandomMove<{ wait(ms: number): void }> {
  return { name: `wait ${ms} ms`, make: (game) => game.wait(ms) };
}
