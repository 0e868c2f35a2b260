import { State, type Size } from '#framework';
import type { Snapshot } from '../../contract.ts';
import type { GameFactory } from '../game-factory.ts';
import { CANVAS } from '../view/look.ts';

/** One screen of the game. */
export abstract class Phase extends State<Phase> {
  abstract override readonly name: Snapshot['phase'] | 'quitting';

  constructor(protected readonly factory: GameFactory) {
    super();
  }

  get size(): Size {
    return CANVAS;
  }

  snapshot(): Snapshot {
    // The contract has no word for the question before quitting, which is a kind of pause.
    return { phase: this.name === 'quitting' ? 'paused' : this.name, board: [], pill: [] };
  }
}
