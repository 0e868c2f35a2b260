import type { OnResolveResult, Plugin } from 'esbuild';
import type { Lab } from '../../project/lab-value.ts';
import { textOf } from '../../project/text.ts';
import { IMAGE, SOUND } from '../submissions/asset-files.ts';
import { CODE, pathFrom, type Files } from '../submissions/files.ts';
import { fileFinder, fold } from '../submissions/imported-file.ts';
import { withClassesNoted } from './given-classes.ts';

/** esbuild puts this before each path, and reads nothing from the disk for such a path. */
export const NAMESPACE = 'labs';

/**
 * For an import whose path is worked out, such as `./levels/${n}.ts`, esbuild asks no plugin and
 * searches the disk. It starts here, far below a folder that doesn't exist.
 */
const NOWHERE = '/nowhere'.repeat(64);

export const SEARCH_REFUSED = 'An import whose path is worked out leaves the submission.';

/** Stands for a stylesheet, which dresses the page and has no say in a grade. */
const STYLESHEET = 'stylesheet.ts';

/**
 * Lets esbuild see a submission's own files and nothing else. A lab's contract and given code are
 * the instructor's, whatever the submission holds under those names.
 */
export function submissionPlugin(labs: readonly Lab[], files: Files): Plugin {
  const instructors = new Map(labs.flatMap(instructorsFiles));
  const find = fileFinder(instructors.keys(), files.keys());

  function resolve(specifier: string, importer: string): OnResolveResult {
    if (specifier === '#framework' || specifier === 'p5') {
      return { path: specifier, external: true };
    }
    const refuse = (text: string): OnResolveResult => ({ errors: [{ text }] });
    const refusal = whyNotImported(specifier);
    if (refusal) return refuse(refusal);
    if (/^\..*\.(css|scss|sass|less)$/i.test(specifier)) {
      return { path: STYLESHEET, namespace: NAMESPACE };
    }
    const path = pathFrom(importer, specifier);
    const isInside = labs.some(({ id }) => fold(`${path}/`).startsWith(`${fold(id)}/`));
    if (!isInside) return refuse(leaves(specifier));
    const found = find(path);
    if (found === undefined) {
      return refuse(`The submission has no file labs/${importer ? path : `${path}.ts`}.`);
    }
    if (CODE.test(found)) return { path: found, namespace: NAMESPACE };
    return refuse(`"${specifier}" is not TypeScript, JavaScript or JSON.`);
  }

  return {
    name: 'submission',
    setup(build) {
      build.onResolve({ filter: /(?:)/ }, ({ path, importer, namespace }) =>
        resolve(path, namespace === NAMESPACE ? importer : ''),
      );
      build.onLoad({ filter: /(?:)/, namespace: NAMESPACE }, ({ path }) => {
        const given = instructors.get(path);
        const text = given
          ? withClassesNoted(textOf(given))
          : textOf(files.get(path) ?? new Uint8Array());
        return {
          // esbuild would follow such a comment to a file outside the submission.
          contents: text.replaceAll(/([#@] )sourceMappingURL=/g, '$1sourceMappingUrl='),
          loader: /\.json$/i.test(path) ? 'json' : /x$/i.test(path) ? 'tsx' : 'ts',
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

/** What an import's name alone says against it. The page refuses it in the same words. */
export function whyNotImported(specifier: string): string | undefined {
  if (specifier === '#framework' || specifier === 'p5') return undefined;
  if (specifier === 'react/jsx-runtime') {
    return "A game has no page, so it can't use JSX. Draw in draw(g).";
  }
  if (IMAGE.test(specifier) || SOUND.test(specifier) || specifier.includes('p5.sound')) {
    return `A game can't import "${specifier}". Put images and sounds in the assets folder, beside src, and use p.loadImage() or p.loadSound().`;
  }
  return /^\.\.?([/\\]|$)/.test(specifier) ? undefined : leaves(specifier);
}

function leaves(specifier: string): string {
  return `The import "${specifier}" leaves the submission. A game may import its own files, its contract, '#framework' and 'p5'.`;
}

function instructorsFiles({ id, files }: Lab): [string, Uint8Array][] {
  return [...files]
    .filter(([path]) => path === 'contract.ts' || path.startsWith('given/'))
    .map(([path, bytes]) => [`${id}/${path}`, bytes]);
}
