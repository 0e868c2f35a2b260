import { TOOLS } from '../sandbox/protocol.ts';
import { SolutionError } from '../sandbox/solution-error.ts';
import { oncePerSolution } from './once.ts';
import { isSolutionsFault } from './patterns.ts';
import type { RandomGame, RandomMove } from './random-moves.ts';
import { currentTrial, type Trial } from './trial.ts';

/** A move, and what was seen of the game before it. */
export interface Turn<Move, Seen> {
  readonly move: Move;
  readonly before: Seen;
}

/** What must always hold, besides that the game never throws. */
export interface Rules<Game, Move, Seen> {
  look(game: Game): Seen;
  /** Asserts the rules after each move. */
  check?(turn: Turn<Move, Seen>, after: Seen, earlier: readonly Turn<Move, Seen>[]): void;
  /**
   * The id of the line that answers for a failure, from the few turns that it needs. It gives none
   * if the fault may be one that another line's own tests charge.
   */
  lineFor(last: Turn<Move, Seen>, earlier: readonly Turn<Move, Seen>[]): string | undefined;
}

interface Fault<Move, Seen> {
  readonly error: Error;
  readonly turns: readonly Turn<Move, Seen>[];
  readonly replay: Trial['moves'];
}

/**
 * Plays some random games once for each solution, as far as the first fault. So however many lines
 * ask, it costs at most one of them.
 */
export class RandomPlay<Game, Move extends RandomMove<Game>, Seen> {
  private readonly firstFault = oncePerSolution(() => this.search());

  constructor(
    readonly games: readonly RandomGame<Game, Move>[],
    private readonly rules: Rules<Game, Move, Seen>,
  ) {}

  get hasFault(): boolean {
    return this.firstFault() !== undefined;
  }

  /** Fails if this line answers for the fault. Give it a test of its own. */
  expectNoFaultOf(line: string): void {
    const fault = this.firstFault();
    const last = fault?.turns.at(-1);
    if (!fault || !last || this.rules.lineFor(last, fault.turns.slice(0, -1)) !== line) return;
    currentTrial().moves.splice(0, Infinity, ...fault.replay);
    const { error, turns } = fault;
    const story = `The moves were: ${turns.map(({ move }) => move.name).join(', ')}.\n`;
    if (error instanceof SolutionError) {
      throw new SolutionError(error.kind, story + error.reason, error.place, error.callers);
    }
    throw Object.assign(error, { message: story + error.message });
  }

  private search(): Fault<Move, Seen> | undefined {
    const { connection } = currentTrial();
    try {
      for (const game of this.games) {
        const fault = this.play(game, game.moves);
        if (fault) return this.cutDown(game, fault);
      }
    } catch (error) {
      if (error !== connection.fatal) throw error;
      // The game is too slow or too large for so much play, which is no fault of the asking line.
      connection.fatal = undefined;
    }
    return undefined;
  }

  /** Leaves out all that the failure can do without, in large pieces first. */
  private cutDown(game: RandomGame<Game, Move>, fault: Fault<Move, Seen>): Fault<Move, Seen> {
    const moves = (): Move[] => fault.turns.map(({ move }) => move);
    const tryWith = (fewer: Move[]): void => void (fault = this.play(game, fewer) ?? fault);

    // Some moves undo each other, as pausing and resuming do, and can only go together.
    for (const kind of new Set(moves())) {
      if (!kind.idle || !moves().includes(kind)) continue;
      tryWith(moves().map((move) => (move === kind ? (move.idle ?? move) : move)));
    }
    for (let size = moves().length >> 1; size > 0; size >>= 1) {
      for (let at = moves().length - 1 - size; at >= 0; at -= size) {
        if (at + size < moves().length) tryWith(moves().toSpliced(at, size));
      }
    }
    for (let at = 0; at < moves().length; at++) {
      const idle = moves()[at]?.idle;
      if (idle) tryWith(moves().with(at, idle));
    }
    return fault;
  }

  private play(
    randomGame: RandomGame<Game, Move>,
    moves: readonly Move[],
  ): Fault<Move, Seen> | undefined {
    const { connection, moves: replay } = currentTrial();
    const turns: Turn<Move, Seen>[] = [];
    replay.length = 0;
    try {
      connection.copy(TOOLS, 'reload');
      const game = randomGame.start();
      let seen = this.rules.look(game);
      for (const move of moves) {
        const turn = { move, before: seen };
        turns.push(turn);
        move.make(game);
        seen = this.rules.look(game);
        this.rules.check?.(turn, seen, turns.slice(0, -1));
      }
      return undefined;
    } catch (error) {
      const limit = connection.fatal?.kind;
      const canGoOn = !limit || limit === 'steps' || limit === 'recursion';
      if (!isSolutionsFault(error) || !canGoOn) throw error;
      connection.fatal = undefined;
      return { error, turns, replay: [...replay] };
    }
  }
}
