import type { Size } from '#framework';
import type { Snapshot } from '../../contract.ts';
import type { GameFactory } from '../game-factory.ts';
import type { Session } from '../session.ts';
import { Phase } from './phase.ts';

/** A screen that shows a game: running, paused or over. */
export abstract class SessionPhase extends Phase {
  constructor(
    factory: GameFactory,
    protected readonly session: Session,
  ) {
    super(factory);
  }

  override get size(): Size {
    return this.session.size;
  }

  override snapshot(): Snapshot {
    return { ...super.snapshot(), ...this.session.snapshot() };
  }
}
