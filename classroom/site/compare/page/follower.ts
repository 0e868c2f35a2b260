import { MemoryStore, Random, type Input } from '#framework';
import {
  browserServices,
  HeldKeys,
  listenToKeyboard,
  showError,
  Stage,
  World,
  type StageOwner,
} from '#sketch';
import { loadGame, SCROLLING_KEYS } from '../../../grader/pages/game-frame-loader.ts';
import type { Playable } from '../../../grader/pages/game-frame.ts';
import { isForBoth, type Order } from './orders.ts';

/** Runs a game that has no clock of its own. Even its own keys reach it by way of the page. */
export class Follower implements StageOwner {
  readonly keys = new HeldKeys((input) => this.send(input));
  private readonly host = document.createElement('div');
  private readonly services = browserServices();
  private createGame?: ReturnType<typeof loadGame>;
  private world?: World;
  private stage?: Stage;

  constructor(private readonly playable: Playable) {
    const arena = document.body.appendChild(document.createElement('main'));
    arena.className = 'arena';
    arena.setAttribute('aria-label', playable.title);
    arena.append(this.host);
    this.host.dataset.label = playable.title;
    listenToKeyboard(this.host, this.keys, Object.values(SCROLLING_KEYS));
  }

  obey(order: Order): void {
    this.guard(() => {
      if (order.kind === 'begin') this.begin(order.seed, order.setup);
      if (order.kind === 'input') this.world?.handle(order.input);
      if (order.kind !== 'step') return;
      this.keys.step();
      this.world?.tick();
    });
  }

  send(input: Input): void {
    // A sandboxed frame may not learn the origin of the page around it.
    if (isForBoth(input)) parent.postMessage(input, '*');
    else this.obey({ kind: 'input', input });
  }

  frame(): void {
    if (this.world) this.guard(() => this.stage?.show());
  }

  /** Even free play has a setup, which tells a game to skip any opening that the other lacks. */
  private begin(seed: number, setup: object = {}): void {
    this.stage?.remove();
    this.host.replaceChildren();
    const createGame = (this.createGame ??= loadGame(this.playable.code));
    const services = { ...this.services, random: new Random(seed), storage: new MemoryStore() };
    this.world = new World(services);
    const game = this.world.create(() => createGame(services, setup));
    this.stage = new Stage(this.host, this.world, this);
    // For the browser's console, as on a lab's own page.
    Object.assign(this.host, { game });
  }

  /** An exception stops this game until the next beginning. The other game plays on. */
  private guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.world = undefined;
      void showError(this.host, error);
    }
  }
}
