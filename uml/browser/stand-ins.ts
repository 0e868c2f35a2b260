import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import type { Plugin } from 'esbuild';

const UML = join(dirname(createRequire(import.meta.url).resolve('#package')), 'uml');
const here = (name: string): string => join(UML, 'browser', name);

const STAND_INS: Readonly<Partial<Record<string, string>>> = {
  'typescript/ast': here('ast.cjs'),
  'typescript/sync': here('checker.ts'),
  [join(UML, 'read/program.ts')]: here('program.ts'),
  [join(UML, 'svg/thread.ts')]: here('thread.ts'),
};

/**
 * Lets esbuild bundle `readModel` and `renderSvg` for a browser, where TypeScript 7 doesn't run.
 * A project is then read from its `texts`.
 */
export const umlInBrowser: Plugin = {
  name: 'uml-in-browser',
  setup(build) {
    build.onResolve({ filter: /^typescript\/|\/(program|thread)\.ts$/ }, ({ path, resolveDir }) => {
      const standIn = STAND_INS[path.startsWith('.') ? resolve(resolveDir, path) : path];
      return standIn ? { path: standIn } : undefined;
    });
    build.onResolve({ filter: /^(node:(path|fs)|url)$/ }, ({ path, importer, kind }) => {
      if (!importer.startsWith(UML) && !importer.endsWith('viz-global.js')) return undefined;
      // Only code that is never run there needs the other two.
      if (path !== 'node:path') return { external: true, sideEffects: false };
      return build.resolve('pathe', { kind, resolveDir: UML });
    });
  },
};
