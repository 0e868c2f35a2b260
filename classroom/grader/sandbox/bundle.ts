import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import type { BuildFailure } from 'esbuild';
import { host } from '#host';
import type { Asset } from '../../../framework/machinery/p5/assets.ts';
import { Refusal } from '../../../framework/machinery/p5/refusals.ts';
import { hasGame, lineage, type Lab } from '../../project/lab-value.ts';
import { assetsOf, imagesIn, withoutContents } from '../canvas/assets.ts';
import type { ImageFiles } from '../canvas/frame.ts';
import { loadsAssets } from '../submissions/asset-files.ts';
import type { Files } from '../submissions/files.ts';
import { GAME_OPTIONS, refusalInBuild } from './compiler-options.ts';
import { LOADER, SOLUTION_FILE } from './protocol.ts';
import { SolutionError } from './solution-error.ts';
import { NAMESPACE, SEARCH_REFUSED, submissionPlugin } from './submission-plugin.ts';

const MAX_PLACES = 12;

/** A submission's code as one script, which hands itself and a list of its assets to the guest's loader. */
export class Bundle {
  readonly images: ImageFiles;
  private trace?: TraceMap;

  private constructor(
    readonly lab: Lab,
    readonly files: Files,
    readonly code: string,
    readonly sourceMap: string,
    readonly assets: readonly Asset[],
    /** Only a lab with a game has it. Loading it takes half a second. */
    readonly hasP5: boolean,
  ) {
    this.images = imagesIn(assets);
  }

  /** Throws a `SolutionError` if the code doesn't build. */
  static async of(lab: Lab, files: Files): Promise<Bundle> {
    const { outputFiles } = await host.esbuild
      .build({
        ...GAME_OPTIONS,
        entryPoints: [`./${lab.id}/src/index`],
        jsx: 'automatic',
        plugins: [submissionPlugin(lineage(lab), files)],
        bundle: true,
        format: 'cjs',
        banner: { js: `${LOADER}(function (module, require) {` },
        outfile: SOLUTION_FILE,
        sourcemap: 'external',
        sourcesContent: false,
        write: false,
        logLevel: 'silent',
      })
      .catch((error: Partial<BuildFailure>) => {
        throw asSolutionError(error);
      });
    const [map = '', code = ''] = outputFiles.map(({ text }) => text);
    const assets = loadsAssets([code]) ? await checkedAssets(lab, files) : [];
    return new Bundle(
      lab,
      files,
      `${code}}, ${JSON.stringify(withoutContents(assets))})`,
      map,
      assets,
      hasGame(lab) || code.includes('createGame'),
    );
  }

  /** The submission's lines in a stack trace, each once, from the innermost on. */
  placesIn(stack: string): string[] {
    const places = new Set<string>();
    this.trace ??= new TraceMap(this.sourceMap);
    for (const [, line, column] of stack.matchAll(/solution\.js:(\d+):(\d+)/g)) {
      const needle = { line: Number(line), column: Math.max(0, Number(column) - 1) };
      const found = originalPositionFor(this.trace, needle);
      if (found.source) places.add(placeOf(found.source, found.line));
    }
    return [...places].slice(0, MAX_PLACES);
  }
}

async function checkedAssets(lab: Lab, files: Files): Promise<Asset[]> {
  try {
    const assets = assetsOf(lab, files);
    await host.canvas.prepare?.(assets.filter(({ size }) => size).map(({ url }) => url));
    return assets;
  } catch (error) {
    throw error instanceof Refusal ? new SolutionError('build', error.message) : error;
  }
}

/** esbuild lists errors as its threads meet them, so the first is chosen by place. */
function asSolutionError(error: Partial<BuildFailure>): unknown {
  if (!error.errors) return error;
  const [first] = error.errors
    // Any other is about a file that an import's search came across, which is not the student's.
    .filter(({ pluginName, location }) => pluginName || location?.file.startsWith(`${NAMESPACE}:`))
    .map(({ text, location }) => ({ text, file: location?.file, line: location?.line ?? 0 }))
    .toSorted((a, b) => (a.file ?? '').localeCompare(b.file ?? '', 'en') || a.line - b.line);
  if (!first) return new SolutionError('build', SEARCH_REFUSED);
  const text = refusalInBuild(first.text) ?? first.text;
  return new SolutionError('build', text, first.file && placeOf(first.file, first.line));
}

function placeOf(source: string, line: number): string {
  return `${decodeURI(source.replaceAll(/%(?![\dA-F]{2})/gi, '%25')).replace(`${NAMESPACE}:`, 'labs/')}:${line}`;
}
