import type { Session } from '../../../dr-mario-basic/src/session.ts';
import type { HighScore, Snapshot } from '../../contract.ts';

export interface ExtraSession extends Session {
  /** The scores that may enter the table, best first, under names such as 'Player 1'. */
  readonly finalScores: readonly HighScore[];

  snapshot(): Omit<Snapshot, 'phase'>;
}
