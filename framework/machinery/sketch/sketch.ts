import type { Game } from '../../game/game.ts';
import type { Input } from '../../game/input.ts';
import type { Services } from '../../game/services.ts';
import { World } from '../p5/world.ts';
import { whenAssetsAreReady } from './browser-p5.ts';
import { browserServices } from './browser-services.ts';
import { showError, withRealNames } from './error-panel.ts';
import { FixedSteps } from './fixed-steps.ts';
import { HeldKeys } from './held-keys.ts';
import { listenToKeyboard } from './keyboard.ts';
import { onLostFocus } from './lost-focus.ts';
import { Stage, type StageOwner } from './stage.ts';
import { WaitingCover } from './waiting-cover.ts';

export interface SketchOptions<Snapshot = unknown> {
  /** The keys that the game uses, by what they do. These won't scroll the page. */
  readonly keys?: Readonly<Record<string, string>>;
  readonly services?: Services;
  /**
   * Whether the game is covered when the player turns to another window or tab. False suits a game
   * that deals with that itself. A function can spare a screen on which nothing runs.
   */
  readonly waits?: boolean | ((game: Game<Snapshot>) => boolean);
}

/** What a sketch is about to begin with. A listener for the event 'opening' may change it. */
export interface Opening {
  readonly sketch: Sketch;
  createGame: (services: Services) => Game;
  services: Services;
}

/** Runs a game in an element of the page. An exception stops the game, and is shown above it. */
export class Sketch<Snapshot = unknown> implements StageOwner {
  readonly keys = new HeldKeys((input) => this.send(input));
  private readonly steps = new FixedSteps();
  private readonly stopped = new AbortController();
  readonly world: World;
  /** While this is set, only `step()` lets time pass. */
  isFrozen = false;
  private readonly cover: WaitingCover;
  private stage?: Stage;
  /** Whether the game has had no tick and no input since it was drawn. */
  private isShown = false;

  constructor(
    private readonly host: HTMLElement,
    createGame: (services: Services) => Game<Snapshot>,
    { keys = {}, services = browserServices(), waits = true }: SketchOptions<Snapshot> = {},
  ) {
    const opening: Opening = { sketch: this, createGame, services };
    host.dispatchEvent(new CustomEvent('opening', { bubbles: true, detail: opening }));
    this.world = new World(opening.services);
    listenToKeyboard(host, this.keys, Object.values(keys), this.stopped.signal);
    this.cover = new WaitingCover(host, this.stopped.signal);
    const wait = (): void => {
      const game = this.world.game as Game<Snapshot> | undefined;
      const runs = typeof waits === 'boolean' ? waits : game && this.world.run(() => waits(game));
      if (runs && !this.isFrozen) this.cover.show();
    };
    onLostFocus(() => this.guard(wait), this.stopped.signal);
    whenAssetsAreReady(() =>
      this.guard(() => {
        const game = this.world.create(() => opening.createGame(opening.services));
        this.stage = new Stage(host, this.world, this);
        // For the browser's console: document.querySelector('.game').game.snapshot()
        Object.assign(host, { game });
      }),
    );
  }

  send(input: Input): void {
    if (input.type === 'control' || (input.type === 'keyDown' && !input.repeat)) this.cover.lift();
    this.isShown = false;
    this.guard(() => this.world.handle(input));
  }

  /** Lets one tick pass. */
  step(): void {
    this.isShown = false;
    this.keys.step();
    this.guard(() => this.world.tick());
  }

  frame(): void {
    if (this.isFrozen) this.cover.lift();
    const runs = !this.isFrozen && !this.cover.isShown;
    for (let due = this.steps.dueAt(performance.now()); due > 0 && runs; due--) this.step();
    this.guard(() => {
      if (!this.isShown) this.stage?.show();
      this.isShown = true;
    });
  }

  remove(): void {
    this.stopped.abort();
    this.stage?.remove();
  }

  /** Runs some of the game's code, unless the game has stopped. */
  guard(work: () => void): void {
    if (this.stopped.signal.aborted) return;
    try {
      work();
    } catch (error) {
      this.stopped.abort();
      console.error(withRealNames(error));
      void showError(this.host, error);
    }
  }
}

/** Runs a game in the element that a CSS selector names. */
export function mountGame<Snapshot>(
  selector: string,
  createGame: (services: Services) => Game<Snapshot>,
  options?: SketchOptions<Snapshot>,
): Sketch<Snapshot> {
  const host = document.querySelector<HTMLElement>(selector);
  if (!host) throw new Error(`The page has no element "${selector}" to put the game in.`);
  return new Sketch(host, createGame, options);
}
