import fs from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { gunzipSync } from 'node:zlib';

const PARTS = ['framework', 'uml', 'classroom'];

/**
 * Compiles the tool into build/, file for file. An output carries its source's modification time,
 * so finding out that nothing changed costs a few milliseconds.
 * @param {string} root
 */
export async function compileWhatChanged(root) {
  await keepLockfile(root);
  const copy = join(root, 'bin', 'handed-out.json.gz');
  const given = fs.existsSync(copy) ? handedOut(root, copy) : undefined;
  const sources = [...(given?.keys() ?? filesIn(root))].filter((file) =>
    /(?<!\.d)\.ts$/.test(file),
  );
  const stale = sources
    .map((source) => ({
      source,
      output: outputOf(root, source),
      time: timeOf(given ? copy : source),
    }))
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
    plugins: [pointImportsAtOutputs(root), ...(given ? [readFrom(given)] : [])],
  }).catch(() => process.exit(1));

  for (const { output, time } of stale) {
    await write(output, outputFiles.find(({ path }) => path === output)?.contents ?? '', time);
  }
}

/** @param {string} root */
function filesIn(root) {
  return PARTS.flatMap((part) =>
    fs
      .readdirSync(join(root, part), { recursive: true, encoding: 'utf8' })
      .map((name) => join(root, part, name)),
  );
}

/**
 * A handout's tool is made from its copy of the given files, which no edit of a student's reaches.
 * @param {string} root
 * @param {string} copy
 */
function handedOut(root, copy) {
  try {
    /** @type {{ files: Record<string, string> }} */
    const { files } = JSON.parse(String(gunzipSync(fs.readFileSync(copy))));
    const own = Object.entries(files).filter(([path]) => !path.startsWith('labs/'));
    return new Map(own.map(([path, text]) => [join(root, path), text]));
  } catch {
    console.error(`${copy} is damaged. Copy it from a fresh handout.`);
    return process.exit(1);
  }
}

/**
 * @param {Map<string, string>} given
 * @returns {import('esbuild').Plugin}
 */
function readFrom(given) {
  return {
    name: 'as-handed-out',
    setup(build) {
      build.onResolve({ filter: /./ }, ({ path }) => ({ path }));
      build.onLoad({ filter: /./ }, ({ path }) => ({
        contents: Buffer.from(given.get(path) ?? '', 'latin1'),
        loader: 'ts',
      }));
    },
  };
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
async function keepLockfile(root) {
  const [lockfile, copy] = [join(root, 'package-lock.json'), join(root, 'build', 'lockfile.json')];
  if (isStale(copy, timeOf(lockfile))) {
    await write(copy, fs.readFileSync(lockfile), timeOf(lockfile));
  }
}

/**
 * Another command may be starting at this moment, so a file appears whole or not at all.
 * @param {string} output
 * @param {string | Uint8Array} contents
 * @param {number} time
 */
async function write(output, contents, time) {
  const draft = `${output}.${process.pid}`;
  fs.mkdirSync(dirname(output), { recursive: true });
  fs.writeFileSync(draft, contents);
  fs.utimesSync(draft, time / 1000, time / 1000);
  // On Windows, a virus scanner holds a new file for a moment.
  const { default: stubborn } = await import('stubborn-fs');
  stubborn.retry.renameSync({ timeout: 2000 })(draft, output);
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
