import { State, type Size } from '#framework';
import type { Snapshot } from '../../contract.ts';
import type { GameFactory } from '../game-factory.ts';
import { CANVAS } from '../view/look.ts';

/** One screen of the game. */
export abstract class Phase extends State<Phase> {
  abstract override readonly name: Snapshot['phase'];

  constructor(protected readonly factory: GameFactory) {
    super();
  }

  get size(): Size {
    return CANVAS;
  }

  snapshot(): Snapshot {
    return { phase: this.name, board: [], pill: [] };
  }
}
