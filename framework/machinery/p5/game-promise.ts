import { World } from './world.ts';

type Handler = (value: unknown) => unknown;

/**
 * What a game gets for `Promise`, and what its `async` functions are compiled to. It goes on from
 * its world's agenda, and so at the same moment in a page and in the grader. A rejection that
 * nothing catches stops the game, as an exception does.
 */
export class GamePromise {
  #outcome?: { readonly isRejected: boolean; readonly value: unknown };
  #waiting: (() => void)[] = [];
  #isHandled = false;

  static {
    // `all`, `race`, `catch`, `finally` and the rest are all made from the constructor and `then`.
    Object.setPrototypeOf(this, Promise);
    Object.setPrototypeOf(this.prototype, Promise.prototype);
  }

  constructor(start: (resolve: Handler, reject: Handler) => void) {
    this.#follow(start);
  }

  // oxlint-disable-next-line unicorn/no-thenable -- It is a promise.
  then(onValue?: Handler, onError?: Handler): GamePromise {
    this.#isHandled = true;
    return new GamePromise((resolve, reject) => {
      const goOn = (): void => {
        const { isRejected, value } = this.#outcome ?? {};
        const handler = isRejected ? onError : onValue;
        try {
          if (typeof handler === 'function') resolve(handler(value));
          else (isRejected ? reject : resolve)(value);
        } catch (error) {
          reject(error);
        }
      };
      if (this.#outcome) World.agenda.add(goOn);
      else this.#waiting.push(goOn);
    });
  }

  #follow(start: (resolve: Handler, reject: Handler) => void): void {
    let isDecided = false;
    const decide = (isRejected: boolean, value: unknown): void => {
      if (isDecided) return;
      isDecided = true;
      const { then } = Object(value);
      if (!isRejected && typeof then === 'function') this.#follow(then.bind(value));
      else this.#settle(isRejected, value);
    };
    try {
      start(decide.bind(this, false), decide.bind(this, true));
    } catch (error) {
      decide(true, error);
    }
  }

  #settle(isRejected: boolean, value: unknown): void {
    const { agenda } = World;
    this.#outcome = { isRejected, value };
    for (const task of this.#waiting.splice(0)) agenda.add(task);
    if (!isRejected) return;
    agenda.addAt(0, () => {
      if (!this.#isHandled) throw value;
    });
  }
}
