// What passes between the host and the guest, which holds the student's code. All of it is JSON.
import type { PatternEvent } from '../headless/pattern-watcher.ts';

/** Stands for an object that stays in the guest. */
export interface Handle {
  readonly $handle: number;
  readonly isFunction?: true;
}

/** Stands for a function of the test's, or for an object with one. It is the same one each time. */
export interface Lent {
  readonly $lent: number;
  /** An object's members. A function has none. */
  readonly members?: object;
}

/** The guest's call of a lent function. */
export type Callback = readonly [lent: number, values: readonly unknown[]];

/** What the solution's `src/index.ts` exports. */
export const SOLUTION = 0;
/** The guest's own tools, in guest/tools.ts. */
export const TOOLS = 1;
/** JSON has no `undefined`, so it travels as the handle of nothing. */
export const NOTHING = -1;

export type Request = readonly [
  /** `copy` is a call whose result is plain data, which is quicker to send. */
  action: 'call' | 'copy' | 'get',
  target: number,
  member: string,
  values: readonly unknown[],
  /** What to read of a `copy`'s result, if not all of it: an outline, or the handle of one. */
  outline?: Outline | number,
];

/** The parts of a value that a test wants. An empty outline is that of a number or a string. */
export interface Outline {
  readonly fields?: readonly (readonly [name: string, outline: Outline])[];
  /** Of each field that an object has of its own, whatever its name. */
  readonly others?: Outline;
  /** Of each item of an array. */
  readonly items?: Outline;
  /** All that JSON would hold of it. */
  readonly whole?: true;
}

export interface Response {
  readonly value?: unknown;
  readonly thrown?: { readonly message: string; readonly stack: string };
}

/** The guest's global function that takes a request and gives a response, until the host has taken it. */
export const BRIDGE = '__arcadeBridge';
/** The guest's global function that runs a bundled solution. */
export const LOADER = '__arcadeLoad';
/** The guest's global that holds its meter, until the host has taken it. */
export const METER = '__arcadeMeter';
/** The guest's global that holds p5 and the way to pixels, until the guest script has taken it. */
export const HOST = '__arcadeHost';
/** The guest's global function that each class of a lab's given code is shown to. */
export const GIVEN = '__arcadeGiven';
/** The guest's global in which a solution with probes in it notes those that have run. */
export const PROBES = '__arcadeProbes';
/** The name of the bundled solution in stack traces. */
export const SOLUTION_FILE = 'solution.js';

/** What a test may use, unless its line asks for more. A step is a call, a branch or a jump. */
export const DEFAULT_STEPS = 10_000_000;
/** What each tick adds to that: enough for a loop of 250 x 250 turns with some work in each. */
export const TICK_STEPS = 1_000_000;
/** What each frame adds: p5 takes about a hundred for a shape, and more for a filter. */
export const FRAME_STEPS = 5_000_000;

/** The numbers of the probes that have run: in the drawing of a frame, and at any other time. */
export type Reached = Readonly<Record<'drawn' | 'played', Record<number, 1>>>;

export interface GameOptions {
  readonly seed: number;
  readonly setup?: unknown;
  /** Games that name the same storage share it, as two visits to one page do. */
  readonly storage?: string;
  /** Whether to note how the pattern base classes are used. */
  readonly watch?: boolean;
  /** Loads the solution again for this game, so that it shares no variable with another. */
  readonly ownModule?: boolean;
}

/** A method of a pattern's base class, and a way to switch it off. */
export interface PatternPart {
  /** The class's name, like 'StateMachine'. It is the framework's, or exported by a file of given/. */
  readonly base: string;
  readonly method: string;
  /**
   * - ignore, the default: the method does nothing, and gives `returns`.
   * - repeat: it runs twice, so an iterator skips every other item.
   * - ignore-subclass: each object that it is called on loses the methods of its subclasses.
   */
  readonly how?: 'ignore' | 'repeat' | 'ignore-subclass';
  readonly returns?: unknown;
}

/** One call of a watched method. */
export interface PatternCall {
  /** The name of the class of the object that it was called on. */
  readonly className: string;
  readonly during: Evidence['during'];
}

/** A `PatternEvent` with numbers for objects, and the method of the game that was running. */
export interface Evidence {
  readonly kind: PatternEvent['kind'];
  readonly during: 'create' | 'handle' | 'tick' | 'draw' | 'controls' | 'snapshot';
  readonly owner: number;
  readonly item?: number;
  readonly name?: string;
}
