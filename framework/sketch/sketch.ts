import { completed, STEP_MS, type Game } from '../game/game.ts';
import type { Input } from '../game/input.ts';
import type { Services } from '../game/services.ts';
import { browserServices } from './browser-services.ts';
import { showError } from './error-panel.ts';
import { FixedSteps } from './fixed-steps.ts';
import { HeldKeys } from './held-keys.ts';
import { listenToKeyboard } from './keyboard.ts';
import { Stage, type StageOwner } from './stage.ts';

export interface SketchOptions {
  /** The keys that the game uses, by what they do. These won't scroll the page. */
  readonly keys?: Readonly<Record<string, string>>;
  readonly services?: Services;
  /** While this gives true, the last picture stays up, which spares a phone's battery. */
  readonly isAtRest?: () => boolean;
}

/** Runs a game in an element of the page. An exception stops the game, and is shown above it. */
export class Sketch implements StageOwner {
  readonly keys = new HeldKeys((input) => this.send(input));
  private readonly steps = new FixedSteps();
  private readonly stopped = new AbortController();
  private game?: Game;
  private stage?: Stage;
  private readonly isAtRest?: () => boolean;

  constructor(
    private readonly host: HTMLElement,
    createGame: (services: Services) => Game,
    { keys = {}, services = browserServices(), isAtRest }: SketchOptions = {},
  ) {
    this.isAtRest = isAtRest;
    listenToKeyboard(host, this.keys, Object.values(keys), this.stopped.signal);
    this.guard(() => {
      this.game = completed(createGame(services));
      this.stage = new Stage(host, this.game, this);
      // For the browser's console: document.querySelector('.game').game.snapshot()
      Object.assign(host, { game: this.game });
    });
  }

  send(input: Input): void {
    this.guard(() => this.game?.handle(input));
  }

  frame(): void {
    this.guard(() => {
      for (let due = this.steps.dueAt(performance.now()); due > 0; due--) {
        this.keys.step();
        this.game?.tick(STEP_MS);
      }
      if (!this.isAtRest?.()) this.stage?.show();
    });
  }

  remove(): void {
    this.stopped.abort();
    this.stage?.remove();
  }

  private guard(work: () => void): void {
    if (this.stopped.signal.aborted) return;
    try {
      work();
    } catch (error) {
      this.stopped.abort();
      console.error(error);
      void showError(this.host, error);
    }
  }
}

/** Runs a game in the element that a CSS selector names. */
export function mountGame(
  selector: string,
  createGame: (services: Services) => Game,
  options?: SketchOptions,
): Sketch {
  const host = document.querySelector<HTMLElement>(selector);
  if (!host) throw new Error(`The page has no element "${selector}" to put the game in.`);
  return new Sketch(host, createGame, options);
}
