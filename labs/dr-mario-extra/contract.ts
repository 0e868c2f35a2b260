// What the extra rubric knows about your game, beyond the basic contract. Every new field is
// optional: leave out those of the extensions that you don't do.
import type { Game } from '#framework';
import type * as basic from '../dr-mario-basic/contract.ts';

// So a copy of your basic src/ works here as it is. What this file declares takes a name over.
export * from '../dr-mario-basic/contract.ts';

export const LIVES = 3;

/** In `versus`, player 1 steers with these keys, and player 2 with the basic `KEYS`. */
export const WASD = { left: 'KeyA', right: 'KeyD', turn: 'KeyW', down: 'KeyS' } as const;

/** The ids of the new controls. */
export const CONTROLS = {
  /** `slider`: on the first screen. */
  viruses: 'viruses',
  /** `alternate`: a button on the first screen, which starts a game as Start does. */
  alternate: 'alternate',
  /** `versus`: another such button. */
  versus: 'versus',
  /** `high-scores`: a text field and a button, when the game is over. */
  name: 'name',
  save: 'save',
} as const;

export interface Cell extends basic.Cell {
  /** `dead-halves`: true for a dead half. It still has a colour, which you needn't show. */
  readonly dead?: boolean;
}

export type DeadSide = 'left' | 'right' | 'none';

export interface Setup extends basic.Setup {
  /** `lives`: how many each player starts with, in place of three. */
  readonly lives?: number;
  /** `dead-halves`: if false, no random pill has one. */
  readonly deadHalves?: boolean;
  /** `dead-halves`: which half of each of `pills` is dead. Where this list is silent, neither is. */
  readonly deadSides?: readonly DeadSide[];
}

export type PlayerNumber = 1 | 2;

export interface HighScore {
  readonly name: string;
  readonly score: number;
}

/** One player's bottle. */
export interface Side {
  readonly board: readonly Cell[];
  readonly pill: readonly Cell[];
}

export interface Snapshot extends Side {
  readonly phase: basic.Snapshot['phase'];
  /** `score`: the points of the player whose board this is. */
  readonly score?: number;
  /** `lives`: the lives of that player, with the one that is being played. */
  readonly lives?: number;
  /** `alternate`: whose turn it is. */
  readonly player?: PlayerNumber;
  /** `versus`: player 2's side. The snapshot's own board and pill are player 1's. */
  readonly rival?: Side;
  /** `versus`: who has won, once the game is over. */
  readonly winner?: PlayerNumber;
  /** `high-scores`: the table, best first, on the first screen and when the game is over. */
  readonly highScores?: readonly HighScore[];
}

/** What `createGame(services, setup)` in src/index.ts returns. */
export type ExtraGame = Game<Snapshot>;
