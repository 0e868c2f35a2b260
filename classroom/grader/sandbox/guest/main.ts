// Runs in the guest before any student code does.
import * as framework from '#framework';
import { BRIDGE, LOADER, SOLUTION, TOOLS } from '../protocol.ts';
import { answer, objects, respond } from './bridge.ts';
import { rememberBuiltIns } from './built-ins.ts';
import { console } from './console.ts';
import { structuredClone } from './structured-clone.ts';
import { tools } from './tools.ts';
import { fixClockAndChance } from './world.ts';

type Module = (module: { exports: object }, require: (name: string) => unknown) => void;

const frameworkExports = Object.freeze({ ...framework });

function load(solution: Module): string {
  return respond(() => {
    const module = { exports: {} };
    try {
      solution(module, (name) => {
        if (name === '#framework') return frameworkExports;
        throw new Error(`A game can't load "${name}" while it runs. Use an import statement.`);
      });
    } finally {
      restoreBuiltIns();
    }
    objects[SOLUTION] = module.exports;
    return '{}';
  });
}

fixClockAndChance();
// V8 has these and QuickJS has not. A verdict must not depend on which of them runs the game.
for (const name of ['Intl', 'WebAssembly']) Reflect.deleteProperty(globalThis, name);
Object.assign(globalThis, { console, structuredClone, [BRIDGE]: answer, [LOADER]: load });
objects[TOOLS] = tools;
const restoreBuiltIns = rememberBuiltIns();
