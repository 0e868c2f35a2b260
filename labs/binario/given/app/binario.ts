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
import { Cannons, type CannonsSnapshot } from '../canvas/cannons.ts';
import type { Screen } from '../screens/screen.ts';
import { App } from './app.ts';
import { Page } from './page.ts';
import { Router } from './router.ts';
import { screenAt } from './routes.ts';

export interface BinarioSnapshot {
  readonly screen: string;
  readonly cannons: CannonsSnapshot;
}

/** The whole game. Its canvas holds the cannons, and its current screen fills the page over them. */
export class Binario implements Game<BinarioSnapshot> {
  private readonly app: App;
  private readonly page: Page;
  private readonly cannons: Cannons;
  private readonly screens: StateMachine<Screen>;
  private isStale = false;

  constructor(services: Services, atlas: Atlas, solution: Solution, startWorker: () => Worker) {
    const refresh = (): void => this.refresh();
    const router = new Router(() => this.arrive());
    this.app = new App(services, atlas, solution, startWorker, router, refresh);
    this.page = new Page(this.app.profile, this.app.faults, refresh);
    this.cannons = new Cannons(services, atlas, () => this.page.size);
    this.screens = new StateMachine(screenAt(this.app));
    this.listen();
    this.refresh();
  }

  get size(): Size {
    return this.page.size;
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

  private refresh(): void {
    if (this.isStale) return;
    this.isStale = true;
    queueMicrotask(() => {
      this.isStale = false;
      this.cannons.setPace(this.screens.current.pace);
      this.page.show(this.screens.current);
    });
  }

  private arrive(): void {
    this.app.solver.abandonJobs();
    this.app.faults.clear();
    this.page.turn(this.app.router.wentBack);
    this.screens.changeTo(screenAt(this.app));
    this.refresh();
  }

  private listen(): void {
    addEventListener('storage', () => {
      this.app.profile.reload();
      this.screens.current.catchUp();
    });
    // Starting the audio takes several frames, which is least felt at the very first touch.
    for (const type of ['pointerup', 'keydown']) {
      addEventListener(type, () => this.app.sound('silence'), { once: true });
    }
    addEventListener('pagehide', () => this.screens.current.pause());
    document.addEventListener('visibilitychange', () => {
      if (document.hidden) this.screens.current.wait();
    });
    addEventListener('blur', () => this.screens.current.wait());
    addEventListener('beforeprint', () => this.screens.current.beforePrint());
    addEventListener('keydown', (event) => {
      const isTaken =
        event.target instanceof Element && event.target.closest('dialog, textarea, select');
      if (!isTaken) this.screens.current.press(event);
    });
  }
}
