import { join, relative, sep } from 'node:path';
import { createWorkerFarm, Parcel } from '@parcel/core';
import type { BuildFailureEvent } from '@parcel/types';
import { cachePath, projectPath, toolPath } from '../project/paths.ts';
import { toolSettings } from '../project/settings.ts';
import { writeFile } from '../project/write-files.ts';
import { prepareGameCode } from './game-code.ts';
import { ParcelFs } from './parcel-fs.ts';
import type { Page } from './site-map.ts';

type WorkerFarm = ReturnType<typeof createWorkerFarm>;
export type Diagnostic = BuildFailureEvent['diagnostics'][number];

/** Parcel's default, less the steps that would look for Babel and PostCSS. */
const CONFIG = 'classroom/site/parcelrc.json';

Reflect.set(globalThis, Symbol.for('pattern-arcade.prepareGameCode'), prepareGameCode);

let farm: WorkerFarm | undefined;

/** Parcel builds only a page that lies under its working folder, and the tool may lie anywhere. */
export function diskFor({ entry }: Page): ParcelFs {
  return new ParcelFs(entry.startsWith(toolPath(sep)) ? toolPath() : join(entry, '../../..'));
}

/** Each page has a Parcel of its own, so that a lab with an error holds up no other. */
export function parcelFor(
  page: Page,
  mode: 'development' | 'production',
  distDir: string,
  inputFS = diskFor(page),
): Parcel {
  // A lab is a few dozen files. Worker threads would take longer to start than to help.
  farm ??= createWorkerFarm({ maxConcurrentWorkers: 0, useLocalWorker: true, warmWorkers: false });
  const root = inputFS.cwd();
  return new Parcel({
    inputFS,
    watchDir: root,
    entries: page.entry,
    mode,
    env: { NODE_ENV: mode },
    config: writeConfig(root !== toolPath() || projectPath() !== toolPath()),
    cacheDir: cachePath('parcel', mode),
    shouldDisableCache: mode === 'production',
    workerFarm: farm,
    watchIgnore: [cachePath(), projectPath('build'), projectPath('dist')],
    targets: {
      site: {
        distDir,
        publicUrl: './',
        context: 'browser',
        engines: { browsers: toolSettings<{ browserslist: string }>('package.json').browserslist },
        sourceMap: mode === 'development',
      },
    },
    defaultTargetOptions: {
      sourceMaps: mode === 'development',
      // Without it, a bundle keeps all unused code and the path of each source file.
      shouldScopeHoist: mode === 'production',
    },
  });
}

/** Parcel refuses a plugin's path in a config under node_modules, so the cache has one that names it. */
function writeConfig(isInstalled: boolean): string {
  const file = cachePath(isInstalled ? 'parcelrc-installed.json' : 'parcelrc.json');
  const pathTo = (path: string): string =>
    relative(cachePath(), toolPath(path)).replaceAll(sep, '/');
  const resolvers = isInstalled ? [pathTo('classroom/site/parcel-resolver.cjs')] : undefined;
  const transformers = {
    '*.{js,jsx,mjs,ts,tsx,mts}': [pathTo('classroom/site/parcel-transformer.cjs'), '...'],
  };
  writeFile(file, JSON.stringify({ extends: pathTo(CONFIG), resolvers, transformers }));
  return file;
}

export async function stopParcel(): Promise<void> {
  await farm?.end();
  farm = undefined;
}

export function describe(diagnostics: readonly Diagnostic[]): string {
  return diagnostics
    .map(({ message, codeFrames, hints }) => {
      const [frame] = codeFrames ?? [];
      const line = frame?.codeHighlights[0]?.start.line ?? 1;
      const place = frame?.filePath ? `${relative(projectPath(), frame.filePath)}:${line}: ` : '';
      // Parcel's messages are Markdown.
      return [place + message, ...(hints ?? [])].join('\n').replaceAll(/\\([*_~\\])|__/g, '$1');
    })
    .join('\n');
}
