// A lab with no createGame is a page of its own, which its given code makes. This builds that page
// for a sandboxed frame, with a gap where the student's src/ goes.
import { readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { lookup } from 'mrmime';
import type { Lab } from '../../project/lab.ts';
import { toolPath } from '../../project/paths.ts';
import { toolSettings } from '../../project/settings.ts';
import type { WholePage } from '../pages/game-frame.ts';
import { offlinePage } from './offline-page.ts';

const WORKER = /(?<=new Worker\(\s*)new URL\((['"])(.+?)\1, import\.meta\.url\)/g;

export async function wholePageFrame(lab: Lab): Promise<string> {
  const entries = new Set<string>();
  const { js: script, css } = await bundle(lab, join(lab.folder, 'main.ts'), entries);
  const workers: Record<string, string> = {};
  for (const [index, entry] of [...entries].entries()) {
    workers[`worker-${index}`] = (await bundle(lab, entry, entries)).js;
  }
  const page = readFileSync(join(lab.folder, 'index.html'), 'utf8');
  const body = (/<body[^>]*>([^]*)<\/body>/.exec(page)?.[1] ?? '').replaceAll(
    /(?<=<img[^>]* src=")[^":]+(?=")/g,
    (path) => `data:${lookup(path)};base64,${readFileSync(join(lab.folder, path), 'base64')}`,
  );
  const data: WholePage = { body, css, script, workers };
  return offlinePage({
    title: lab.title,
    script: 'classroom/grader/pages/whole-page-script.ts',
    data,
  });
}

/** Adds the workers that it starts to `workers`. */
async function bundle(
  lab: Lab,
  entry: string,
  workers: Set<string>,
): Promise<{ js: string; css: string }> {
  const { imports } = toolSettings<{ imports: Record<string, string> }>('package.json');
  const gap: Plugin = {
    name: 'gap-for-the-solution',
    setup(builder) {
      builder.onResolve({ filter: /^#/ }, ({ path }) => ({
        path: toolPath(imports[path] ?? path),
      }));
      builder.onResolve({ filter: /\/src\// }, ({ path, resolveDir }) => {
        const isSolution = resolve(resolveDir, path).startsWith(join(lab.folder, 'src/'));
        return isSolution ? { path: join(lab.folder, 'src/index.ts') } : undefined;
      });
      builder.onLoad({ filter: /\.ts$/ }, ({ path }) => {
        if (!path.startsWith(join(lab.folder, '/'))) return undefined;
        // The reference is never read, so it can't stand in for the student's work.
        if (path.startsWith(join(lab.folder, 'src/'))) {
          const contents = `const module = { exports: {} };
            import * as framework from '#framework';
            import ${JSON.stringify(toolPath('framework/machinery/sketch/game-globals.ts'))};
            self.arcadeSolution(module, () => framework);
            export const { ${lab.exports.join(', ')} } = module.exports;`;
          return { contents, loader: 'js' };
        }
        const contents = readFileSync(path, 'utf8').replaceAll(WORKER, (_, __, name) => {
          const file = resolve(dirname(path), name);
          return `'worker-${[...workers.add(file)].indexOf(file)}'`;
        });
        return { contents, loader: 'ts' };
      });
    },
  };
  const { outputFiles } = await build({
    entryPoints: [entry],
    outdir: 'page',
    bundle: true,
    minify: true,
    keepNames: true,
    format: 'iife',
    target: 'es2023',
    define: { 'process.env.NODE_ENV': '"development"', 'process.env.ARCADE_SITE': 'undefined' },
    loader: { '.svg': 'dataurl', '.png': 'dataurl' },
    nodePaths: [toolPath('node_modules'), toolPath('..')],
    plugins: [gap],
    write: false,
    logLevel: 'silent',
  });
  const textOf = (ending: string): string =>
    outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? '';
  return { js: textOf('.js'), css: textOf('.css') };
}
