import * as framework from '#framework';
import { World } from '../../../../framework/p5/world.ts';
import { DEFAULT_STEPS } from '../protocol.ts';
import { meter } from './meter.ts';
import { p5 } from './p5.ts';

/** The bundled solution. Each call runs its top level again. */
export type Module = (module: { exports: object }, require: (name: string) => unknown) => void;

const frameworkExports = Object.freeze({ ...framework });

let solution: Module;
let restoreBuiltIns: () => boolean;
/** Putting them back is slow, and a top level that left them alone once will do so again. */
let patchesBuiltIns = true;

export function keepModule(module: Module, restore: () => boolean): void {
  solution = module;
  restoreBuiltIns = restore;
}

/** The solution's exports, with variables that nothing has touched yet. */
export function freshExports(): object {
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

/** The same for a test. Loading is the grader's choice, so the test's budget doesn't pay for it. */
export function reloadedExports(): object {
  meter.earned += DEFAULT_STEPS;
  return freshExports();
}
