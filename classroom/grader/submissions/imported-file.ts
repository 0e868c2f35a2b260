import { COPY_SUFFIX } from './files.ts';

const EXTENSIONS = ['.ts', '.tsx', '.js', '.jsx', '.mts', '.mjs'];
const ENDINGS = ['', ...EXTENSIONS, '.json', ...EXTENSIONS.map((ending) => `/index${ending}`)];

/**
 * Gives a function that finds the file which an import's path means. A given file goes before one
 * of the student's. Windows and macOS ignore case, so a student there never learns that './Pill' is wrong.
 */
export function fileFinder(
  givenPaths: Iterable<string>,
  ownPaths: Iterable<string>,
): (path: string) => string | undefined {
  const own = [...ownPaths].toSorted();
  const byFold = (paths: readonly string[]): Map<string, string> =>
    new Map(paths.map((path) => [fold(path), path]));
  const [given, folded] = [byFold([...givenPaths]), byFold(own)];
  const copies = new Map(own.map((path) => [fold(path.replace(COPY_SUFFIX, '')), path]));
  return (path) => {
    const names = [path.replace(/\.js$/, '.ts'), ...ENDINGS.map((end) => path + end)];
    return [
      ...names.map(
        (name) => given.get(fold(name)) ?? (own.includes(name) ? name : folded.get(fold(name))),
      ),
      ...names.map((name) => copies.get(fold(name))),
    ].find(Boolean);
  };
}

export function fold(path: string): string {
  return path.normalize('NFC').toLowerCase();
}
