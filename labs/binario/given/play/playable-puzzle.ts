import { Timer, type Position } from '#framework';
import { BLANK, type Board, type Breach, type Entry, type Puzzle } from '../../contract.ts';
import type { GuardedSolution } from '../solution/guarded-solution.ts';
import { entryMove, makeMove, pencilMove } from './move.ts';
import { PencilledAttempt } from './pencilled-attempt.ts';
import {
  cellAt,
  isSamePlace,
  keyOf,
  type PencilMarks,
  type Playable,
  type Spotlight,
} from './playable.ts';

/** An X that has stood for longer than this was meant. */
const DOUBLE_TAP_MS = 800;

/** A puzzle that is laid out for play. It turns taps into moves, and reports those that count. */
export class PlayablePuzzle implements Playable {
  board: Board;
  pencilMarks: PencilMarks = new Map();
  breaches: readonly Breach[] = [];
  spotlight: Spotlight | undefined;
  canUndo = false;
  canRedo = false;
  usesPencil = false;
  /** Only a move can win, so opening a puzzle never changes the save. */
  isWon = false;
  /** Is there an attempt to play on? There is none until the student has written it. */
  readonly isReady: boolean;
  private attempt: PencilledAttempt;
  private lastCycled?: Position;
  private readonly doubleTap = Timer.once(DOUBLE_TAP_MS, () => (this.lastCycled = undefined));

  constructor(
    readonly clues: Puzzle,
    private readonly solution: GuardedSolution,
    private readonly onMoves: (moves: readonly string[]) => void,
  ) {
    const attempt = solution.startAttempt(clues);
    this.isReady = attempt.hasSubject;
    this.attempt = new PencilledAttempt(attempt);
    this.board = clues.board;
  }

  get isFull(): boolean {
    return this.board.every((row) => !row.includes(BLANK));
  }

  get puzzle(): Puzzle {
    return { ...this.clues, board: this.board };
  }

  tick(ms: number): void {
    this.doubleTap.tick(ms);
  }

  /** Starts afresh and makes saved moves again, which also brings back what can be undone. */
  replay(moves: readonly string[]): void {
    this.attempt = new PencilledAttempt(this.solution.startAttempt(this.clues));
    for (const move of moves) makeMove(this.attempt, move);
    this.look();
  }

  togglePencil(): void {
    this.usesPencil = !this.usesPencil;
    this.lastCycled = undefined;
  }

  /** A blank rubs out whichever the cell has, an entry or a pencil mark. */
  enter(position: Position, entry: Entry): void {
    const isBlank = cellAt(this.board, position) === BLANK;
    if (entry !== BLANK && this.usesPencil && !isBlank) return;
    const inPencil = entry === BLANK ? isBlank : this.usesPencil;
    this.make([inPencil ? pencilMove(position, entry) : entryMove(position, entry)]);
  }

  cycle(position: Position): void {
    const cell = cellAt(this.board, position);
    if (this.usesPencil && cell !== BLANK) return;
    const shown = this.usesPencil ? (this.pencilMarks.get(keyOf(position)) ?? BLANK) : cell;
    const entry = shown === BLANK ? 'X' : shown === 'X' ? 'O' : BLANK;
    const move = this.usesPencil ? pencilMove(position, entry) : entryMove(position, entry);
    // The X on the way to an O was never meant, so one undo should take back both taps.
    const isPassing = shown === 'X' && isSamePlace(position, this.lastCycled);
    if (!this.make(isPassing ? ['undo', move] : [move])) return;
    this.lastCycled = position;
    this.doubleTap.restart();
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
    if (this.isWon || !this.isReady) return false;
    const made = moves.filter((move) => makeMove(this.attempt, move));
    if (made.length === 0) return false;
    this.look();
    this.isWon = this.isFull && this.breaches.length === 0 && this.solution.isSolved(this.puzzle);
    this.onMoves(made);
    return true;
  }

  private look(): void {
    this.lastCycled = undefined;
    this.board = this.attempt.board();
    this.pencilMarks = this.attempt.pencilMarks;
    this.breaches = this.solution.findBreaches(this.puzzle);
    this.canUndo = this.attempt.canUndo();
    this.canRedo = this.attempt.canRedo();
  }
}
