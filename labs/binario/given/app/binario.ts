import {
  StateMachine,
  type Control,
  type Game,
  type Graphics,
  type Services,
  type Size,
} from '#framework';
import type { Solution } from '../../contract.ts';
import type { Atlas } from '../canvas/atlas.ts';
import { BoardGame } from '../canvas/board-game.ts';
import { Cannons, type CannonsSnapshot } from '../canvas/cannons.ts';
import type { Playable } from '../play/playable.ts';
import { TUNES } from '../play/tunes.ts';
import { Profile } from '../save/profile.ts';
import type { Screen } from '../screens/screen.ts';
import { Faults } from '../solution/faults.ts';
import { GuardedSolution } from '../solution/guarded-solution.ts';
import { Workshop } from '../solution/workshop.ts';
import { PracticeProvider } from '../store/practice-provider.ts';
import type { App } from './app.ts';
import { Page } from './page.ts';
import { Router } from './router.ts';
import { screenAt } from './routes.ts';

export interface BinarioSnapshot {
  readonly screen: string;
  readonly cannons: CannonsSnapshot;
}

/** The whole game. Its canvas holds the cannons, and its current screen fills the page over them. */
export class Binario implements App, Game<BinarioSnapshot> {
  readonly solution: GuardedSolution;
  readonly workshop: Workshop;
  readonly profile: Profile;
  readonly router = new Router(() => this.arrive());
  readonly shop = new PracticeProvider();
  readonly advertiser = this.shop;
  private readonly faults = new Faults(() => this.refresh());
  private readonly page: Page;
  private readonly cannons: Cannons;
  private readonly screens: StateMachine<Screen>;
  private isStale = false;

  constructor(
    readonly services: Services,
    private readonly atlas: Atlas,
    solution: Solution,
    startWorker: () => Worker,
  ) {
    this.solution = new GuardedSolution(solution, this.faults);
    this.workshop = new Workshop(startWorker, this.faults);
    this.profile = new Profile(services.storage, () => this.refresh());
    this.page = new Page(this.profile, this.faults, () => this.refresh());
    this.cannons = new Cannons(services, atlas, () => this.page.size);
    this.screens = new StateMachine(screenAt(this));
    this.listen();
    this.refresh();
  }

  get size(): Size {
    return this.page.size;
  }

  get isAtRest(): boolean {
    return this.cannons.rest.hasCome;
  }

  boardFor(puzzle: Playable): BoardGame {
    return new BoardGame(puzzle, this.atlas, this.profile, this.services.reducedMotion);
  }

  sound(tune: keyof typeof TUNES): void {
    if (this.profile.save.settings.sound) this.services.sound.play(TUNES[tune]);
  }

  refresh(): void {
    if (this.isStale) return;
    this.isStale = true;
    queueMicrotask(() => {
      this.isStale = false;
      this.cannons.setPace(this.screens.current.pace);
      this.page.show(this.screens.current);
    });
  }

  handle(): void {}

  tick(ms: number): void {
    if (document.hidden) return;
    this.screens.current.tick(ms);
    this.cannons.tick(ms);
  }

  draw(g: Graphics): void {
    this.cannons.draw(g);
  }

  controls(): readonly Control[] {
    return [];
  }

  snapshot(): BinarioSnapshot {
    return { screen: this.screens.current.name, cannons: this.cannons.snapshot() };
  }

  private arrive(): void {
    this.workshop.abandonJobs();
    this.faults.clear();
    this.page.turn(this.router.wentBack);
    this.screens.changeTo(screenAt(this));
    this.refresh();
  }

  private listen(): void {
    addEventListener('storage', () => {
      this.profile.reload();
      this.screens.current.catchUp();
    });
    // Starting the audio takes several frames, which is least felt at the very first touch.
    for (const type of ['pointerup', 'keydown']) {
      addEventListener(type, () => this.sound('silence'), { once: true });
    }
    addEventListener('pagehide', () => this.screens.current.pause());
    document.addEventListener(
      'visibilitychange',
      () => document.hidden && this.screens.current.pause(),
    );
    addEventListener('keydown', (event) => {
      const isTaken =
        event.target instanceof Element && event.target.closest('dialog, textarea, select');
      if (!isTaken) this.screens.current.press(event);
    });
  }
}
