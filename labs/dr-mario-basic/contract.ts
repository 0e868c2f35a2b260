// All that the rubric knows about your game. The grader uses its own copy of this file.
import type { Game, Position } from '#framework';

export const COLUMNS = 8;
export const ROWS = 16;
/** A new pill lies in the top row, in this column and the next. */
export const SPAWN_COLUMN = 3;
/** No virus is dealt into this many rows at the top. */
export const CLEAR_ROWS = 4;
/** The viruses on the first board. */
export const VIRUSES = 10;

export const COLOURS = ['red', 'yellow', 'blue'] as const;
export type PieceColour = (typeof COLOURS)[number];

/** The rubric presses `left`, `right`, `turn` and `pause`. The others are yours to use or not. */
export const KEYS = {
  left: 'ArrowLeft',
  right: 'ArrowRight',
  turn: 'ArrowUp',
  down: 'ArrowDown',
  pause: 'KeyP',
  start: 'Enter',
  quit: 'Escape',
} as const;

/** The ids of the buttons on the first screen. */
export const BUTTONS = { start: 'start', quit: 'quit' } as const;

/** One occupied cell: a virus, or half of a pill. */
export interface Cell extends Position {
  readonly kind: 'virus' | 'half';
  readonly colour: PieceColour;
}

/** A new pill's left half and right half. */
export type PillColours = readonly [left: PieceColour, right: PieceColour];

/** How a test sets the scene. The game still opens on its first screen, and waits for Start. */
export interface Setup {
  /** The first board, in place of random viruses. Any halves in it have no partner. */
  readonly board?: readonly Cell[];
  /** The first pills, in order. Random ones follow when these run out. */
  readonly pills?: readonly PillColours[];
}

export interface Snapshot {
  /** 'playing' includes any animation between two pills or two boards. */
  readonly phase: 'welcome' | 'playing' | 'paused' | 'over' | 'quit';
  /** The viruses and the halves that have settled, in any order. */
  readonly board: readonly Cell[];
  /** Both halves of the falling pill, also while paused. Empty when no pill is falling. */
  readonly pill: readonly Cell[];
}

/** What `createGame(services, setup)` in src/index.ts returns. */
export type DrMarioGame = Game<Snapshot>;
