import { build } from 'esbuild';
import { toolPath } from '../../project/paths.ts';

/** The same for the framework and for students' code, whatever tsconfig.json lies near either. */
export const COMPILER_OPTIONS = {
  target: 'es2023',
  tsconfigRaw: { compilerOptions: { strict: true, useDefineForClassFields: true } },
} as const;

let script: Promise<string> | undefined;

/** The framework and the bridge, as one script. */
export function guestScript(): Promise<string> {
  script ??= build({
    ...COMPILER_OPTIONS,
    entryPoints: [toolPath('classroom/grader/sandbox/guest/main.ts')],
    bundle: true,
    format: 'iife',
    write: false,
  }).then(({ outputFiles }) => outputFiles[0]?.text ?? '');
  return script;
}
