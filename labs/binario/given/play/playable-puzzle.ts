import type { Position } from '#framework';
import { BLANK, type Board, type Breach, type Entry, type Puzzle } from '../../contract.ts';
import type { GuardedAttempt } from '../solution/guarded-attempt.ts';
import type { GuardedSolution } from '../solution/guarded-solution.ts';
import { entryMove, makeMove } from './move.ts';
import { cellAt, isSamePlace, type Playable, type Spotlight } from './playable.ts';

/** A puzzle that is laid out for play. It turns taps into moves, and reports those that count. */
export class PlayablePuzzle implements Playable {
  board: Board;
  breaches: readonly Breach[] = [];
  spotlight: Spotlight | undefined;
  canUndo = false;
  canRedo = false;
  /** Only a move can win, so opening a puzzle never changes the save. */
  isWon = false;
  private attempt: GuardedAttempt;
  private lastCycled?: Position;

  constructor(
    readonly clues: Puzzle,
    private readonly solution: GuardedSolution,
    private readonly onMoves: (moves: readonly string[]) => void,
  ) {
    this.attempt = solution.startAttempt(clues);
    this.board = clues.board;
  }

  /** Is there an attempt to play on? There is none until the student has written it. */
  get isReady(): boolean {
    return this.attempt.hasSubject;
  }

  get isFull(): boolean {
    return this.board.every((row) => !row.includes(BLANK));
  }

  get puzzle(): Puzzle {
    return { ...this.clues, board: this.board };
  }

  /** Starts afresh and makes saved moves again, which also brings back what can be undone. */
  replay(moves: readonly string[]): void {
    this.attempt = this.solution.startAttempt(this.clues);
    for (const move of moves) makeMove(this.attempt, move);
    this.look();
  }

  enter(position: Position, entry: Entry): void {
    this.make([entryMove(position, entry)]);
  }

  cycle(position: Position): void {
    const cell = cellAt(this.board, position);
    const move = entryMove(position, cell === BLANK ? 'X' : cell === 'X' ? 'O' : BLANK);
    // The X on the way to an O was never meant, so one undo should take back both taps.
    const isPassing = cell === 'X' && isSamePlace(position, this.lastCycled);
    if (this.make(isPassing ? ['undo', move] : [move])) this.lastCycled = position;
  }

  undo(): void {
    this.make(['undo']);
  }

  redo(): void {
    this.make(['redo']);
  }

  reset(): void {
    this.attempt.reset();
    this.look();
  }

  private make(moves: readonly string[]): boolean {
    const made = this.isWon ? [] : moves.filter((move) => makeMove(this.attempt, move));
    if (made.length === 0) return false;
    this.look();
    this.isWon = this.isFull && this.breaches.length === 0 && this.solution.isSolved(this.puzzle);
    this.onMoves(made);
    return true;
  }

  private look(): void {
    this.lastCycled = undefined;
    this.board = this.attempt.board();
    this.breaches = this.solution.findBreaches(this.puzzle);
    this.canUndo = this.attempt.canUndo();
    this.canRedo = this.attempt.canRedo();
  }
}
