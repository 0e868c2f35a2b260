import type { Answers, PanelState, TestName } from '../panel-data.ts';

/** All that the panel asks of the world beyond its page. */
export interface PanelHost {
  /** The page that shows the diagrams of the lab's code. */
  readonly diagramsAddress: string;
  /** Tells the state now and at each change, until the function that it gives is called. */
  follow(follower: Follower): () => void;
  /** An error's message is shown to the student. */
  ask<Job extends keyof Answers>(job: Job, name?: TestName): Promise<Answers[Job]>;
  /** Loads the game's code afresh, at the moment of a test if the panel remembers one. */
  restartGame(): void;
}

export interface Follower {
  /** The line to check first, if the student has chosen one. */
  readonly chosenLine?: string;
  onState(this: void, state: PanelState): void;
  /** Says why the latest state may be out of date. */
  onTrouble(this: void, trouble: string): void;
}
