import { Timer } from '#framework';
import type { Placed } from '../bottle/piece.ts';
import type { Run } from '../bottle/runs.ts';
import type { Play } from './play.ts';
import { PlayState } from './play-state.ts';

const SHOW_MS = 300;

/** The matched pieces are shown for a moment. Then they go, and what they held up falls. */
export class Clearing extends PlayState {
  readonly name = 'clearing';
  private readonly timer = Timer.once(SHOW_MS, () => this.clear());

  constructor(
    play: Play,
    private readonly matches: readonly Run[],
  ) {
    super(play);
  }

  override get vanishing(): readonly Placed[] {
    return this.matches.flat();
  }

  override tick(ms: number): void {
    this.timer.tick(ms);
  }

  private clear(): void {
    this.play.clear(this.matches);
    this.changeTo(this.play.dropLoosePieces());
  }
}
