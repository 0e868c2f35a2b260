import type { Services } from '#framework';
import type { Solution } from '../../contract.ts';
import type { Atlas } from '../canvas/atlas.ts';
import { BoardGame } from '../canvas/board-game.ts';
import type { Playable } from '../play/playable.ts';
import { TUNES } from '../play/tunes.ts';
import { Profile } from '../save/profile.ts';
import { Faults } from '../solution/faults.ts';
import { GuardedSolution } from '../solution/guarded-solution.ts';
import { SolverClient } from '../solution/solver-client.ts';
import { PracticeProvider } from '../store/practice-provider.ts';
import type { Advertiser, Shop } from '../store/providers.ts';
import type { Router } from './router.ts';

/** What every screen can use. */
export class App {
  readonly faults: Faults;
  readonly solution: GuardedSolution;
  readonly solver: SolverClient;
  readonly profile: Profile;
  private readonly provider = new PracticeProvider();
  readonly shop: Shop = this.provider;
  readonly advertiser: Advertiser = this.provider;

  constructor(
    readonly services: Services,
    private readonly atlas: Atlas,
    solution: Solution,
    startWorker: () => Worker,
    readonly router: Router,
    /** Shows the current screen anew, before the next frame. */
    readonly refresh: () => void,
  ) {
    this.faults = new Faults(refresh);
    this.solution = new GuardedSolution(solution, this.faults);
    this.solver = new SolverClient(startWorker, this.faults);
    this.profile = new Profile(services.storage, refresh);
  }

  boardFor(puzzle: Playable): BoardGame {
    return new BoardGame(puzzle, this.atlas, this.profile, this.services.reducedMotion);
  }

  /** The screen changes first, since a page's first sound takes a while to start. */
  sound(tune: keyof typeof TUNES): void {
    if (this.profile.save.settings.sound) setTimeout(() => this.services.sound.play(TUNES[tune]));
  }
}
