import type { Answers, PanelState, TestName } from '../panel-data.ts';
import type { GameStatus } from './game-probe.ts';
import type { Folds } from './object-tree.ts';

/** A `GameProbe`, which answers later if its game is in a frame. */
export interface GameLink {
  look(folds?: Folds): GameStatus | Promise<GameStatus>;
  setFrozen(isFrozen: boolean): unknown;
  step(ticks: number): unknown;
}

/** All that the panel asks of the world around it. */
export interface PanelHost {
  /** There is none while no game has been built. */
  readonly game?: GameLink;
  /** Where the game is, if the panel has a page to itself. */
  readonly gameAddress?: string;
  /** The page that shows the diagrams of the lab's code. */
  readonly diagramsAddress: string;
  /** Tells the state now and at each change, until the function that it gives is called. */
  follow(follower: Follower): () => void;
  /** An error's message is shown to the student. */
  ask<Job extends keyof Answers>(job: Job, name?: TestName): Promise<Answers[Job]>;
  focusGame(): void;
  /** Loads the game's code afresh, at the moment of a test if the panel remembers one. */
  restartGame(): void;
  /** Has the browser save the packed zip again, if that is not on the student's disk already. */
  download?(this: void): void;
}

export interface Follower {
  /** The line to check first, if the student has chosen one. */
  readonly chosenLine?: string;
  onState(this: void, state: PanelState): void;
  /** Says why the latest state may be out of date. */
  onTrouble(this: void, trouble: string): void;
}
