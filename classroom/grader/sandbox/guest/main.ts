// Runs in the guest before any student code does.
import { addAssets, type Asset } from '../../../../framework/machinery/p5/assets.ts';
import { GAME_GLOBALS } from '../../../../framework/machinery/p5/globals.ts';
import { BRIDGE, GIVEN, LOADER, METER, PROBES, TOOLS } from '../protocol.ts';
import { noteGiven } from './base-classes.ts';
import { answer, objects, respond } from './bridge.ts';
import { rememberBuiltIns } from './built-ins.ts';
import { console } from './console.ts';
import { host } from './host.ts';
import { meter } from './meter.ts';
import { loadModule, type Module } from './modules.ts';
import { p5 } from './p5.ts';
import { probes } from './probes.ts';
import { structuredClone } from './structured-clone.ts';
import { tools } from './tools.ts';
import { fixClockAndChance } from './world.ts';

function load(solution: Module, assets: readonly Asset[]): string {
  return respond(() => {
    addAssets(assets);
    loadModule(solution, restoreBuiltIns);
    return '{}';
  });
}

fixClockAndChance();
// V8 has this and QuickJS has not. A verdict must not depend on which of them runs the game.
Reflect.deleteProperty(globalThis, 'WebAssembly');
Object.assign(globalThis, GAME_GLOBALS, {
  console,
  structuredClone,
  [GIVEN]: noteGiven,
  [LOADER]: load,
  [PROBES]: probes,
});
objects[TOOLS] = tools;
if (host.isEager) p5();
const restoreBuiltIns = rememberBuiltIns();
// The host takes these away again, so they are not among what is put back.
Object.assign(globalThis, { [BRIDGE]: answer, [METER]: meter });
