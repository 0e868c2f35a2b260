import { AssertionError } from 'chai';
import * as z from 'zod/mini';
import { STEP_MS, type Control, type Input, type Tone } from '#framework';
import { Limit } from '../../../framework/machinery/p5/refusals.ts';
import { frameOf, wordsIn, type Frame } from '../canvas/frame.ts';
import { Player } from '../headless/player.ts';
import type { Connection } from '../sandbox/connection.ts';
import { TOOLS, type GameOptions } from '../sandbox/protocol.ts';
import { SolutionError } from '../sandbox/solution-error.ts';
import { expectShape } from './expectations.ts';
import { outlineOf } from './outline.ts';
import { currentTrial, type Move } from './trial.ts';

export type PlayOptions = Partial<GameOptions> & { readonly setup?: object };

/** The page shows a number as it would a string, and nothing for a missing one. */
const WORDS = z.prefault(z.coerce.string(), '');
const DETAIL = z.optional(z.union([z.string(), z.number(), z.boolean(), z.null()]));
const DETAILS = 'place disabled key symbol min max value maxLength submit autofocus'.split(' ');
const CONTROLS = z.array(
  z.object({
    kind: z.string(),
    id: WORDS,
    label: WORDS,
    ...Object.fromEntries(DETAILS.map((name) => [name, DETAIL])),
  }),
);
const TONE_FIELDS = ['hertz', 'ms', 'delayMs', 'toHertz', 'wave', 'volume', 'file'];
const SOUNDS = z.array(
  z.array(z.object(Object.fromEntries(TONE_FIELDS.map((name) => [name, DETAIL])))),
);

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
    moves.push({ game: this.number, create, outline: outlineOf(shape) });
    this.handle = Number(connection.copy(TOOLS, 'createGame', create));
    // A snapshot of the wrong shape is reported first, as that.
    if (this.number === 0) this.snapshot();
  }

  send(input: Input): void {
    this.latest = undefined;
    this.trial.moves.push({ game: this.number, input });
    this.ask('handle', input);
  }

  snapshot(): Snapshot {
    return (this.latest ??= read(this.trial.connection, this.handle, 'snapshot', this.shape));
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
    return read<unknown>(this.trial.connection, this.handle, 'sounds', SOUNDS) as Tone[][];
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

  /** Makes the moves that its twin has had and it has not, with none of the looks between them. */
  follow(twin: GameDriver<unknown>): void {
    const movesOf = (number: number): Move[] =>
      this.trial.moves.filter(({ game }) => game === number);
    for (const move of movesOf(twin.number).slice(movesOf(this.number).length)) {
      if ('input' in move) this.send(move.input);
      if ('steps' in move) this.wait(move.steps * STEP_MS);
    }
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
  try {
    return frameOf(Object(connection.copy(game, 'draw')), connection.bundle.images);
  } catch (error) {
    throw error instanceof Limit ? new SolutionError('limit', error.message) : error;
  }
}

export function controlsOf(connection: Connection, game: number): Control[] {
  return read(connection, game, 'controls', CONTROLS) as Control[];
}

function read<Value>(
  connection: Connection,
  game: number,
  method: string,
  shape: z.ZodMiniType<Value>,
): Value {
  return expectShape(connection.read(game, method, outlineOf(shape)), shape, method);
}
