// What passes between the host and the guest, which holds the student's code. All of it is JSON.

/** Stands for an object that stays in the guest. */
export interface Handle {
  readonly $handle: number;
}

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
];

export interface Response {
  readonly value?: unknown;
  /** Answers a `get` of a method. */
  readonly isMethod?: true;
  readonly thrown?: { readonly message: string; readonly stack: string };
}

/** The guest's global function that takes a request and gives a response. */
export const BRIDGE = '__arcadeBridge';
/** The guest's global function that runs a bundled solution. */
export const LOADER = '__arcadeLoad';
/** The name of the bundled solution in stack traces. */
export const SOLUTION_FILE = 'solution.js';

export interface GameOptions {
  readonly seed: number;
  readonly setup?: unknown;
  /** Games that name the same storage share it, as two visits to one page do. */
  readonly storage?: string;
  /** Whether to note how the pattern base classes are used. */
  readonly watch?: boolean;
}

/** A `PatternEvent` with numbers for objects, and the method of the game that was running. */
export interface Evidence {
  readonly kind: import('#headless').PatternEvent['kind'];
  readonly during: 'create' | 'handle' | 'tick' | 'draw' | 'controls' | 'snapshot';
  readonly owner: number;
  readonly item?: number;
  readonly name?: string;
}
