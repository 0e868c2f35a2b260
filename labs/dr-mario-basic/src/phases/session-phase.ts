import type { Size } from '#framework';
import type { Snapshot } from '../../contract.ts';
import type { Cabinet } from '../cabinet.ts';
import type { Session } from '../session.ts';
import { Phase } from './phase.ts';

/** A screen that shows a game: running, paused or over. */
export abstract class SessionPhase extends Phase {
  constructor(
    cabinet: Cabinet,
    protected readonly session: Session,
  ) {
    super(cabinet);
  }

  override get size(): Size {
    return this.session.size;
  }

  override snapshot(): Snapshot {
    return { phase: this.name, ...this.session.snapshot() };
  }
}
