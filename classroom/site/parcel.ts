import { join, relative, sep } from 'node:path';
import { createWorkerFarm, Parcel } from '@parcel/core';
import parcelFs from '@parcel/fs';
import { cachePath, projectPath, toolPath } from '../project/paths.ts';
import type { Page } from './site-map.ts';

type WorkerFarm = ReturnType<typeof createWorkerFarm>;
export type Diagnostic = Extract<
  Parameters<NonNullable<Parameters<Parcel['watch']>[0]>>[1],
  { type: 'buildFailure' }
>['diagnostics'][number];

let farm: WorkerFarm | undefined;

/** Each page has a Parcel of its own, so that a lab with an error holds up no other. */
export function parcelFor(page: Page, mode: 'development' | 'production', distDir: string): Parcel {
  // A lab is a few dozen files. Worker threads would take longer to start than to help.
  farm ??= createWorkerFarm({ maxConcurrentWorkers: 0, useLocalWorker: true, warmWorkers: false });
  // Parcel builds only a page that lies under its working folder, and the tool may lie anywhere.
  const root = page.entry.startsWith(toolPath(sep)) ? toolPath() : join(page.entry, '../../..');
  return new Parcel({
    inputFS: Object.assign(new parcelFs.NodeFS(), { cwd: () => root }),
    watchDir: root,
    entries: page.entry,
    mode,
    env: { NODE_ENV: mode },
    config: toolPath('classroom/site/parcelrc.json'),
    cacheDir: cachePath('parcel', mode),
    shouldDisableCache: mode === 'production',
    workerFarm: farm,
    watchIgnore: [cachePath(), projectPath('build'), projectPath('dist')],
    targets: {
      site: {
        distDir,
        publicUrl: './',
        context: 'browser',
        engines: { browsers: ['chrome >= 111', 'firefox >= 115', 'safari >= 16.4'] },
        sourceMap: mode === 'development',
      },
    },
    defaultTargetOptions: { sourceMaps: mode === 'development' },
  });
}

export async function stopParcel(): Promise<void> {
  await farm?.end();
  farm = undefined;
}

export function describe(diagnostics: readonly Diagnostic[]): string {
  return diagnostics
    .map(({ message, codeFrames, hints = [] }) => {
      const [frame] = codeFrames ?? [];
      const line = frame?.codeHighlights[0]?.start.line ?? 1;
      const place = frame?.filePath ? `${relative(projectPath(), frame.filePath)}:${line}: ` : '';
      // Parcel's messages are Markdown.
      return [place + message, ...hints].join('\n').replaceAll(/\\([*_~\\])|__/g, '$1');
    })
    .join('\n');
}
