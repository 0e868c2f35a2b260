import fs from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';

const PARTS = ['framework', 'uml', 'classroom'];

/**
 * Compiles the tool into build/, file for file. An output carries its source's modification time,
 * so finding out that nothing changed costs a few milliseconds.
 * @param {string} root
 */
export async function compileWhatChanged(root) {
  keepLockfile(root);
  const sources = PARTS.flatMap((part) =>
    fs
      .readdirSync(join(root, part), { recursive: true, encoding: 'utf8' })
      .map((name) => join(root, part, name)),
  ).filter((source) => source.endsWith('.ts') && !source.endsWith('.d.ts'));
  const stale = sources
    .map((source) => ({ source, output: outputOf(root, source), time: timeOf(source) }))
    .filter(({ output, time }) => isStale(output, time));
  if (stale.length === 0) return;
  removeOrphans(join(root, 'build'), new Set(sources.map((source) => outputOf(root, source))));

  const { build } = await import('esbuild');
  const { outputFiles } = await build({
    entryPoints: stale.map(({ source }) => source),
    outbase: root,
    outdir: join(root, 'build'),
    bundle: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    write: false,
    logLevel: 'error',
    plugins: [pointImportsAtOutputs(root)],
  }).catch(() => process.exit(1));

  for (const { output, time } of stale) {
    write(output, outputFiles.find(({ path }) => path === output)?.contents ?? '', time);
  }
}

/**
 * Removes each output whose source has gone, and each folder that has no other.
 * @param {string} folder
 * @param {Set<string>} outputs
 */
function removeOrphans(folder, outputs) {
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (!entry.isDirectory()) {
      if (path.endsWith('.js') && !outputs.has(path)) fs.rmSync(path, { force: true });
    } else if ([...outputs].some((output) => output.startsWith(path + sep))) {
      removeOrphans(path, outputs);
    } else {
      fs.rmSync(path, { recursive: true, force: true });
    }
  }
}

/**
 * Handouts are made from the lockfile, and npm packs no file of that name.
 * @param {string} root
 */
function keepLockfile(root) {
  const [lockfile, copy] = [join(root, 'package-lock.json'), join(root, 'build', 'lockfile.json')];
  if (isStale(copy, timeOf(lockfile))) write(copy, fs.readFileSync(lockfile), timeOf(lockfile));
}

/**
 * Another command may be starting at this moment, so a file appears whole or not at all.
 * @param {string} output
 * @param {string | Uint8Array} contents
 * @param {number} time
 */
function write(output, contents, time) {
  const draft = `${output}.${process.pid}`;
  fs.mkdirSync(dirname(output), { recursive: true });
  fs.writeFileSync(draft, contents);
  fs.utimesSync(draft, time / 1000, time / 1000);
  fs.renameSync(draft, output);
}

/**
 * @param {string} output
 * @param {number} time
 */
function isStale(output, time) {
  return Math.abs(timeOf(output) - time) > 1;
}

/**
 * @param {string} root
 * @returns {import('esbuild').Plugin}
 */
function pointImportsAtOutputs(root) {
  /** @type {{ imports: Record<string, string> }} */
  const { imports } = JSON.parse(fs.readFileSync(join(root, 'package.json'), 'utf8'));
  return {
    name: 'point-imports-at-outputs',
    setup(build) {
      build.onResolve({ filter: /./ }, ({ path, kind, resolveDir }) => {
        if (kind === 'entry-point') return undefined;
        const alias = imports[path];
        const target = alias?.endsWith('.ts')
          ? `./${relative(resolveDir, join(root, alias)).replaceAll('\\', '/')}`
          : path;
        return { path: target.replace(/\.ts$/, '.js'), external: true };
      });
    },
  };
}

/**
 * @param {string} root
 * @param {string} source
 */
function outputOf(root, source) {
  return join(root, 'build', relative(root, source)).replace(/\.ts$/, '.js');
}

/** @param {string} file */
function timeOf(file) {
  return fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? -Infinity;
}
