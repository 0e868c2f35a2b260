import type { Services } from '#framework';
import type { BoardGame } from '../canvas/board-game.ts';
import type { Playable } from '../play/playable.ts';
import type { TUNES } from '../play/tunes.ts';
import type { Profile } from '../save/profile.ts';
import type { GuardedSolution } from '../solution/guarded-solution.ts';
import type { Workshop } from '../solution/workshop.ts';
import type { Advertiser, Shop } from '../store/providers.ts';
import type { Router } from './router.ts';

/** What every screen can use. */
export interface App {
  readonly services: Services;
  readonly solution: GuardedSolution;
  readonly workshop: Workshop;
  readonly profile: Profile;
  readonly router: Router;
  readonly shop: Shop;
  readonly advertiser: Advertiser;
  boardFor(puzzle: Playable): BoardGame;
  sound(tune: keyof typeof TUNES): void;
  /** Shows the current screen anew, before the next frame. */
  refresh(): void;
}
