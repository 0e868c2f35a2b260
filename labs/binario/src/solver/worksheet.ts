import type { Position } from '#framework';
import { HOLE, type Board, type Puzzle } from '../../contract.ts';
import { pathsOf, type Path } from '../rules/path.ts';
import { Bits } from './bits.ts';
import { Lane } from './lane.ts';
import { Move } from './move.ts';

/** A puzzle to work on in pencil: the latest moves can be rubbed out again. */
export class Worksheet {
  /** The X move of each cell, row by row. */
  readonly cells: Move[] = [];
  readonly lanes: Lane[] = [];
  private readonly board: Board;
  /** The X moves again, laid out as the board is. A hole has none. */
  private readonly rows: readonly (Move | undefined)[][];
  private readonly made: Move[] = [];
  /** How many of the moves that are made a solver has heard of. */
  private followedUp = 0;

  constructor(puzzle: Puzzle) {
    this.board = puzzle.board;
    this.rows = puzzle.board.map((cells, row) =>
      cells.map((cell, column) => (cell === HOLE ? undefined : this.addCell({ row, column }))),
    );
    const xLanes = pathsOf(puzzle).flatMap((path) => this.addLanes(path) ?? []);
    if (puzzle.variants.includes('unique')) {
      introduceRivals(xLanes.filter((lane) => lane.direction === 'row'));
      introduceRivals(xLanes.filter((lane) => lane.direction === 'column'));
    }
    for (const move of this.cells) {
      const cell = puzzle.board[move.position.row]?.[move.position.column];
      if (cell === 'X') this.make(move);
      if (cell === 'O') this.make(move.opposite);
    }
  }

  get moveCount(): number {
    return this.made.length;
  }

  get isFull(): boolean {
    return this.made.length === this.cells.length;
  }

  make(move: Move): void {
    this.made.push(move);
    move.make();
  }

  movesSince(moveCount: number): Move[] {
    return this.made.slice(moveCount);
  }

  /** Takes back the latest moves, until this many are left. */
  rewindTo(moveCount: number): void {
    while (this.made.length > moveCount) this.made.pop()?.takeBack();
    this.followedUp = Math.min(this.followedUp, moveCount);
  }

  /** The oldest move whose consequences have yet to be worked out. Each is handed out once. */
  nextNewMove(): Move | undefined {
    return this.followedUp < this.made.length ? this.made[this.followedUp++] : undefined;
  }

  /** For a solver with more techniques, which may see more in the same moves. */
  makeAllMovesNew(): void {
    this.followedUp = 0;
  }

  /** The board that the sheet began with, and these moves on it. */
  boardWith(moves: readonly Move[]): Board {
    const board = this.board.map((row) => row.slice());
    for (const { position, mark } of moves) {
      const row = board[position.row];
      if (row) row[position.column] = mark;
    }
    return board;
  }

  private addCell(position: Position): Move {
    const move = new Move(this.cells.length, position);
    this.cells.push(move);
    return move;
  }

  /** Adds a path's two lanes, unless it is all holes, and gives the X lane. */
  private addLanes(path: Path): Lane | undefined {
    const stops: (Move | undefined)[] = [];
    for (const positions = path.positions(); positions.hasNext();) {
      const { row, column } = positions.next();
      stops.push(this.rows[row]?.[column]);
    }
    const moves = stops.filter((stop) => stop !== undefined);
    if (moves.length === 0) return undefined;

    const following = [...stops.slice(1), path.wraps ? stops[0] : undefined];
    const links = following.filter((_, index) => stops[index]).map(Boolean);
    const lane = new Lane(this.lanes.length, path.direction, new Bits(links), moves);
    this.lanes.push(lane, lane.opposite);
    return lane;
  }
}

/** Under the unique rule, parallel lines of one length must differ. */
function introduceRivals(parallel: readonly Lane[]): void {
  for (const lane of parallel) {
    const { length } = lane.moves;
    lane.rivals = parallel.filter((other) => other !== lane && other.moves.length === length);
    lane.opposite.rivals = lane.rivals.map((rival) => rival.opposite);
  }
}
