import { AssertionError } from 'chai';
import * as z from 'zod/mini';
import type { Control, Input, Tone } from '#framework';
import { frameOf, Player, wordsIn, type Call, type Frame } from '#headless';
import type { Connection } from '../sandbox/connection.ts';
import { TOOLS, type GameOptions } from '../sandbox/protocol.ts';
import { expectShape } from './expectations.ts';
import { currentTrial } from './trial.ts';

export type PlayOptions = Partial<GameOptions> & { readonly setup?: object };

const CONTROLS = z.array(z.looseObject({ id: z.string(), kind: z.string(), label: z.string() }));
const DRAWING = z.object({
  size: z.object({ width: z.number().check(z.positive()), height: z.number().check(z.positive()) }),
  calls: z.custom<Call[]>((calls) => Array.isArray(calls) && calls.every(Array.isArray)),
});

/** Plays the student's game from a test. A lab's rubric extends it with the words of its game. */
export class GameDriver<Snapshot> extends Player<Snapshot> {
  private readonly trial = currentTrial();
  private readonly number = this.trial.moves.filter((move) => 'create' in move).length;
  private readonly handle: number;
  private latest?: Snapshot;

  constructor(
    private readonly shape: z.ZodMiniType<Snapshot>,
    { setup, ...options }: PlayOptions = {},
  ) {
    super();
    const { subject, connection, moves } = this.trial;
    const create: GameOptions = {
      seed: subject.seed,
      setup: subject.baseSetup ? { ...subject.baseSetup, ...setup } : setup,
      ...options,
    };
    moves.push({ game: this.number, create });
    this.handle = Number(connection.copy(TOOLS, 'createGame', create));
    // A snapshot of the wrong shape is reported first, as that.
    this.snapshot();
  }

  send(input: Input): void {
    this.latest = undefined;
    this.trial.moves.push({ game: this.number, input });
    this.ask('handle', input);
  }

  snapshot(): Snapshot {
    return (this.latest ??= expectShape(this.ask('snapshot'), this.shape, 'snapshot'));
  }

  controls(): readonly Control[] {
    return controlsOf(this.trial.connection, this.handle);
  }

  frame(): Frame {
    return drawnBy(this.trial.connection, this.handle);
  }

  /** All that the player can read: the text on the canvas, and the controls' labels. */
  words(): string {
    return [...wordsIn(this.frame()), ...this.controls().map(({ label }) => label)].join('\n');
  }

  /** The tones of each `play()` so far. */
  sounds(): Tone[][] {
    return expectShape(this.ask('sounds'), z.array(z.array(z.any())), 'sound');
  }

  /** Presses a button that the game must be offering. */
  pressButton(id: string): void {
    const control = this.control(id);
    if (control?.kind !== 'button' || control.disabled) {
      const offered = this.controls().map((other) => `${other.kind} '${other.id}'`);
      throw new AssertionError(`controls() should offer a button with the id '${id}'`, {
        expected: `button '${id}'`,
        actual: offered.join('\n') || 'no controls',
        showDiff: true,
      });
    }
    this.use(id);
  }

  /** Lets time pass until something is so, looking every `everyMs`. Returns whether it came true. */
  waitUntil(isSo: (snapshot: Snapshot) => boolean, withinMs: number, everyMs = 100): boolean {
    for (const start = this.elapsedMs; !isSo(this.snapshot()); this.wait(everyMs)) {
      if (this.elapsedMs - start >= withinMs) return false;
    }
    return true;
  }

  protected tick(steps: number): void {
    this.latest = undefined;
    this.trial.moves.push({ game: this.number, steps });
    this.ask('tick', steps);
  }

  private ask(method: string, ...values: unknown[]): unknown {
    return this.trial.connection.copy(this.handle, method, ...values);
  }
}

export function drawnBy(connection: Connection, game: number): Frame {
  const { calls, size } = expectShape(connection.copy(game, 'draw'), DRAWING, 'game');
  return frameOf(calls, size);
}

export function controlsOf(connection: Connection, game: number): Control[] {
  return expectShape(connection.copy(game, 'controls'), CONTROLS, 'controls') as Control[];
}
