// Builds a lab's own page for a sandboxed frame, with a gap where the student's src/ goes.
import { readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Plugin } from 'esbuild';
import { lookup } from 'mrmime';
import { hasGame, lineage, type Lab } from '../../project/lab.ts';
import { toolPath } from '../../project/paths.ts';
import { toolSettings } from '../../project/settings.ts';
import type { WholePage } from '../pages/game-frame.ts';
import { bundled, type Bundled } from './offline-page.ts';

const WORKER = /(?<=new Worker\(\s*)new URL\((['"])(.+?)\1, import\.meta\.url\)/g;

/** By an import's name, the file of the tool that is bundled for it. */
type StandIns = Readonly<Record<string, string>>;

export async function wholePageOf(lab: Lab, standIns: StandIns = {}): Promise<WholePage> {
  const entries = new Set<string>();
  const { js: script, css } = await bundle(lab, join(lab.folder, 'main.ts'), entries, standIns);
  const workers: Record<string, string> = {};
  for (const [index, entry] of [...entries].entries()) {
    workers[`worker-${index}`] = (await bundle(lab, entry, entries, standIns)).js;
  }
  const page = readFileSync(join(lab.folder, 'index.html'), 'utf8');
  const body = (/<body[^>]*>([^]*)<\/body>/.exec(page)?.[1] ?? '').replaceAll(
    /(?<=<img[^>]* src=")[^":]+(?=")/g,
    (path) => `data:${lookup(path)};base64,${readFileSync(join(lab.folder, path), 'base64')}`,
  );
  return { body, css, script, workers };
}

/** Adds the workers that it starts to `workers`. */
async function bundle(
  lab: Lab,
  entry: string,
  workers: Set<string>,
  standIns: StandIns,
): Promise<Bundled> {
  const { imports } = toolSettings<{ imports: Record<string, string> }>('package.json');
  const isSolution = (path: string): boolean =>
    lineage(lab).some(({ folder }) => path.startsWith(join(folder, 'src/')));
  const gap: Plugin = {
    name: 'gap-for-the-solution',
    setup(builder) {
      builder.onResolve({ filter: /^[^.]/ }, ({ path }) => {
        const file = standIns[path] ?? imports[path];
        return file ? { path: toolPath(file) } : undefined;
      });
      builder.onResolve({ filter: /\/src\// }, ({ path, resolveDir }) =>
        isSolution(resolve(resolveDir, path))
          ? { path: join(lab.folder, 'src/index.ts') }
          : undefined,
      );
      builder.onLoad({ filter: /\.ts$/ }, ({ path }) => {
        // The reference is never read, so it can't stand in for the student's work.
        if (isSolution(path)) return { contents: gapFor(lab), loader: 'js' };
        if (!path.startsWith(join(lab.folder, '/'))) return undefined;
        const contents = readFileSync(path, 'utf8').replaceAll(WORKER, (_, __, name) => {
          const file = resolve(dirname(path), name);
          return `'worker-${[...workers.add(file)].indexOf(file)}'`;
        });
        return { contents, loader: 'ts' };
      });
    },
  };
  return bundled({
    entryPoints: [entry],
    keepNames: true,
    define: { 'process.env.NODE_ENV': '"development"', 'process.env.ARCADE_SITE': 'undefined' },
    loader: { '.svg': 'dataurl', '.png': 'dataurl' },
    nodePaths: [toolPath('node_modules'), toolPath('..')],
    plugins: [gap],
    logLevel: 'silent',
  });
}

/** A module that runs the student's code, as `playPage` has left it. */
function gapFor(lab: Lab): string {
  const sketch = `import { addAssets, p5 } from '#sketch'; addAssets(self.arcadeAssets);`;
  return `const module = { exports: {} };
    import * as framework from '#framework';
    import ${JSON.stringify(toolPath('framework/machinery/sketch/game-globals.ts'))};
    ${hasGame(lab) ? sketch : 'const p5 = undefined;'}
    self.arcadeSolution(module, (name) => (name === 'p5' ? p5 : framework));
    export const { ${lab.exports.join(', ')} } = module.exports;`;
}
