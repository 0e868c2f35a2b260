import type { TransformOptions, TransformResult } from 'esbuild';
import { host } from '#host';
import { JAVASCRIPT_GLOBALS } from '../../../framework/machinery/p5/globals.ts';
import { GLOBAL_PREFIX } from '../../../framework/machinery/p5/refusals.ts';
import { GAME_OPTIONS } from '../sandbox/compiler-options.ts';
import { LOADER } from '../sandbox/protocol.ts';

const NOT_GLOBALS = `arguments await break case catch class const continue debugger default delete
  do else enum export extends false finally for function if import in instanceof new null return
  super switch this throw true try typeof var void while with yield require module exports
  ${LOADER}`.split(/\s+/);

/**
 * A game's code for a browser, where it must not find `window` or any other global that the grader
 * lacks. Each is renamed, so it is just as undefined. See framework/machinery/sketch/game-globals.ts.
 */
export async function forPage(
  source: string,
  options?: TransformOptions,
): Promise<TransformResult> {
  const settings = { ...GAME_OPTIONS, ...options, logLevel: 'silent' } as const;
  // esbuild renames nothing in the code that it adds for `async`, so that takes a pass of its own.
  const { code } = source.includes('async')
    ? await host.esbuild.transform(source, {
        ...settings,
        sourcemap: settings.sourcemap && 'inline',
      })
    : { code: source };
  // esbuild replaces only a name that the code has not declared, so every word can be offered.
  const names = [...new Set(code.match(/(?<![\w$])[A-Za-z_$][\w$]*/g))].filter(
    (name) => !JAVASCRIPT_GLOBALS.has(name) && !NOT_GLOBALS.includes(name),
  );
  const define = Object.fromEntries(names.map((name) => [name, GLOBAL_PREFIX + name]));
  return host.esbuild.transform(code, { ...settings, define });
}
