import * as framework from '#framework';
import { World } from '../../../../framework/machinery/p5/world.ts';
import { DEFAULT_STEPS } from '../protocol.ts';
import { meter } from './meter.ts';
import { p5 } from './p5.ts';

/** The bundled solution. Each call runs its top level again. */
export type Module = (module: { exports: object }, require: (name: string) => unknown) => void;

const frameworkExports = Object.freeze({ ...framework });

let solution: Module;
/** The exports that a test shares with the games that ask for no module of their own. */
let shared: object | undefined;
/** Until a test has done something, those are as good as new. */
let isUntouched = true;
let restoreBuiltIns: () => boolean;
/** Putting them back is slow, and a top level that left them alone once will do so again. */
let patchesBuiltIns = true;

export function loadModule(module: Module, restore: () => boolean): void {
  solution = module;
  restoreBuiltIns = restore;
  shared = freshExports();
}

export function touch(): void {
  isUntouched = false;
}

export function sharedExports(): object {
  return (shared ??= ownExports());
}

export function reloadShared(): void {
  shared = ownExports();
}

/** Loading is the grader's choice, so the test's budget doesn't pay for it. */
export function ownExports(): object {
  meter.earned += DEFAULT_STEPS;
  const spare = isUntouched ? shared : undefined;
  if (spare) shared = undefined;
  return spare ?? freshExports();
}

/** The solution's exports, with variables that nothing has touched yet. */
function freshExports(): object {
  const module = { exports: {} };
  World.current = undefined;
  World.outside = World.still();
  try {
    solution(module, (name) => {
      if (name === '#framework') return frameworkExports;
      if (name === 'p5') return p5();
      throw new Error(`A game can't load "${name}" while it runs. Use an import statement.`);
    });
  } finally {
    patchesBuiltIns &&= restoreBuiltIns();
  }
  return module.exports;
}
