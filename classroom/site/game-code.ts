import { createHash } from 'node:crypto';
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import sourceMap from '@parcel/source-map';
import type { MutableAsset } from '@parcel/types';
import type { TransformFailure } from 'esbuild';
import { NO_P5 } from '../../framework/machinery/p5/refusals.ts';
import { assetsOf } from '../grader/canvas/assets.ts';
import { withLoopGuard } from '../grader/pages/loop-guard.ts';
import { forPage } from '../grader/pages/page-code.ts';
import { refusalInBuild } from '../grader/sandbox/compiler-options.ts';
import { whyNotImported } from '../grader/sandbox/submission-plugin.ts';
import { assetFolders, loadsAssets } from '../grader/submissions/asset-files.ts';
import { assetsOnDisk } from '../grader/node/lab-files.ts';
import { hasGame, lineage, readLab, type Lab } from '../project/lab.ts';
import { cachePath, toolPath } from '../project/paths.ts';
import { writeFile } from '../project/write-files.ts';
import { P5_FILE, P5_STAND_IN } from './p5-script.ts';
import { withPrivateFieldsShown } from './private-fields.ts';

const SourceMap: typeof sourceMap = Reflect.get(sourceMap, 'default') ?? sourceMap;

/** An import or a re-export, as esbuild prints it. */
const IMPORT = /^(import |(?:import|export) [\w$\s,*{}]+ from )"([^"\n]+)"(?=;$| with )/gm;

/**
 * Gives a file of a lab's src/ in a page what it has in the grader, and no more: the same globals,
 * the same imports, and the lab's images and sounds. Any other file but p5's is left as it is.
 */
export async function prepareGameCode(asset: MutableAsset, projectRoot: string): Promise<void> {
  const { filePath } = asset;
  const isBuiltSite = asset.env.shouldScopeHoist;
  if (filePath === P5_FILE && !isBuiltSite) return asset.setCode(P5_STAND_IN);
  const folder = labFolderOf(filePath);
  if (folder === undefined) return;
  const code = await asset.getCode();
  const loader = filePath.endsWith('x') ? 'tsx' : 'ts';
  const sourcefile = relative(projectRoot, filePath).replaceAll(sep, '/');
  const options = { loader, sourcefile, sourcemap: true, jsx: 'preserve' } as const;
  const result = await forPage(code, options).catch(({ errors }: Partial<TransformFailure>) => {
    const refusal = refusalInBuild(errors?.[0]?.text ?? '');
    if (refusal) throw new Error(refusal);
  });
  // Parcel reports any other syntax error itself.
  if (!result) return;

  const pathTo = (file: string): string => JSON.stringify(relativeImport(filePath, file));
  const needs = [toolPath('framework/machinery/sketch/game-globals.ts')];
  const ownCode = result.code.replaceAll(IMPORT, (whole, start: string, specifier: string) => {
    const refusal = whyNotImported(specifier);
    if (refusal) throw new Error(refusal);
    if (specifier === 'p5' || (specifier === '#framework' && /\bp\b/.test(start))) {
      if (!hasGame(readLab(folder))) throw new Error(NO_P5);
      // A game's file may be imported before the sketch is, and use `p` at once.
      needs.push(toolPath('framework/machinery/sketch/browser-p5.ts'));
    }
    return specifier === 'p5'
      ? start + pathTo(toolPath('framework/machinery/sketch/imported-p5.cjs'))
      : whole;
  });
  if (loadsAssets([code])) needs.push(assetsModule(readLab(folder), asset));
  // The dev server's page outlives an endless loop, and its panel can read every field.
  const served = isBuiltSite ? ownCode : withLoopGuard(withPrivateFieldsShown(ownCode));
  // They go last, so that no line moves. A module's imports run before it does, wherever they stand.
  asset.setCode(served + needs.map((file) => `import ${pathTo(file)};\n`).join(''));

  const map = new SourceMap(projectRoot);
  map.addVLQMap(JSON.parse(result.map));
  asset.setMap(map);
}

function labFolderOf(file: string): string | undefined {
  const parts = file.split(sep);
  return parts
    .flatMap((name, at) => (name === 'src' ? parts.slice(0, at).join(sep) : []))
    .find((folder) => existsSync(join(folder, 'lab.json')));
}

function relativeImport(importer: string, file: string): string {
  return `./${relative(dirname(importer), file).replaceAll(sep, '/')}`;
}

/** Writes a module that holds the lab's assets, and has Parcel watch them for its importer. */
function assetsModule(lab: Lab, importer: MutableAsset): string {
  const files = new Map<string, Uint8Array>();
  for (const each of lineage(lab)) {
    for (const name of assetFolders(each)) {
      importer.invalidateOnFileCreate({ glob: join(each.folder, name, '**').replaceAll(sep, '/') });
    }
    for (const [path, bytes] of assetsOnDisk(each)) {
      importer.invalidateOnFileChange(join(each.folder, path.slice(each.id.length)));
      files.set(path, bytes);
    }
  }
  const json = JSON.stringify(assetsOf(lab, files));
  // Parcel doesn't watch the cache, so new contents need a new name.
  const folder = cachePath('assets', lab.id);
  const name = `${createHash('sha1').update(json).digest('hex')}.js`;
  const file = join(folder, name);
  const registry = JSON.stringify(
    relativeImport(file, toolPath('framework/machinery/p5/assets.ts')),
  );
  writeFile(file, `import { addAssets } from ${registry};\naddAssets(${json});\n`);
  for (const other of readdirSync(folder)) if (other !== name) rmSync(join(folder, other));
  return file;
}
