import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { OnResolveResult, Plugin } from 'esbuild';
import type { Lab } from '../../project/lab.ts';
import { toolPath } from '../../project/paths.ts';
import { textOf } from '../../project/text.ts';
import type { Files } from '../submissions/files.ts';

/** esbuild puts this before each path, and reads nothing from the disk for such a path. */
export const NAMESPACE = 'labs';

/**
 * For an import whose path is worked out, such as `./levels/${n}.ts`, esbuild asks no plugin and
 * searches the disk. It starts here, far below a folder that doesn't exist.
 */
const NOWHERE = toolPath('nowhere/'.repeat(64));

export const SEARCH_REFUSED = 'An import whose path is worked out leaves the submission.';

const ENDINGS = ['', '.ts', '.js', '/index.ts', '/index.js'];

/**
 * Lets esbuild see a submission's own files and nothing else. A lab's contract and given code are
 * the instructor's, whatever the submission holds under those names.
 */
export function submissionPlugin(labs: readonly Lab[], files: Files): Plugin {
  // Windows and macOS ignore case, so a student there never learns that './Pill' is wrong.
  const folded = new Map([...files.keys()].toSorted().map((path) => [fold(path), path]));

  function instructorsFile(path: string): string | undefined {
    const [, id, rest = ''] = /^([^/]+)\/(contract\.ts|given\/[^:]*)$/.exec(fold(path)) ?? [];
    const lab = labs.find((candidate) => fold(candidate.id) === id);
    const file = lab && join(lab.folder, rest);
    return file && existsSync(file) && statSync(file).isFile() ? file : undefined;
  }

  function resolve(specifier: string, importer: string): OnResolveResult {
    if (specifier === '#framework') return { path: specifier, external: true };
    const refuse = (text: string): OnResolveResult => ({ errors: [{ text }] });
    if (specifier === 'p5') {
      return refuse("A game can't import p5. Draw on the Graphics that draw(g) is given.");
    }
    const path = posix.join(posix.dirname(importer), specifier.replaceAll('\\', '/'));
    const isInside = labs.some(({ id }) => fold(path).startsWith(`${fold(id)}/`));
    if (!/^\.\.?([/\\]|$)/.test(specifier) || !isInside) {
      return refuse(
        `The import "${specifier}" leaves the submission. A game may import its own files, its contract and '#framework'.`,
      );
    }
    const stem = path.replace(/\/$/, '');
    for (const candidate of [stem.replace(/\.js$/, '.ts'), ...ENDINGS.map((end) => stem + end)]) {
      const found = instructorsFile(candidate)
        ? fold(candidate)
        : files.has(candidate)
          ? candidate
          : folded.get(fold(candidate));
      if (found === undefined) continue;
      if (/\.(ts|js|json)$/i.test(found)) return { path: found, namespace: NAMESPACE };
      return refuse(`"${specifier}" is not TypeScript, JavaScript or JSON.`);
    }
    return refuse(`The submission has no file labs/${path}.`);
  }

  return {
    name: 'submission',
    setup(build) {
      build.onResolve({ filter: /(?:)/ }, ({ path, importer, namespace }) =>
        resolve(path, namespace === NAMESPACE ? importer : ''),
      );
      build.onLoad({ filter: /(?:)/, namespace: NAMESPACE }, ({ path }) => {
        const given = instructorsFile(path);
        const text = textOf(given ? readFileSync(given) : (files.get(path) ?? new Uint8Array()));
        return {
          // esbuild would follow such a comment to a file outside the submission.
          contents: text.replaceAll(/([#@] )sourceMappingURL=/g, '$1sourceMappingUrl='),
          loader: /\.json$/i.test(path) ? 'json' : 'ts',
          resolveDir: NOWHERE,
        };
      });
      // Only that search finds a file in another namespace.
      build.onLoad({ filter: /(?:)/ }, () => ({
        errors: [{ text: SEARCH_REFUSED }],
      }));
    },
  };
}

function fold(path: string): string {
  return path.normalize('NFC').toLowerCase();
}
