import { readdirSync, type Dirent } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';

/** The source to read. Every path is absolute. */
export interface Project {
  readonly folder: string;
  readonly files: readonly string[];
  /** Other code, whose types are shown only where the project uses them. The first match wins. */
  readonly libraries?: readonly Library[];
  /** The files that import names such as `#framework` stand for. */
  readonly imports?: Readonly<Record<string, string>>;
  /** A tsconfig.json whose `paths` apply, with those of the ones that it refers to. */
  readonly config?: string;
  /** In a browser, which has no disk: every file that can be imported, by its path. */
  readonly texts?: ReadonlyMap<string, string>;
}

export interface Library {
  readonly name: string;
  readonly folder: string;
}

const SOURCE = /\.([cm]?[jt]s|[jt]sx)$/;
const NO_DESIGN = /\.(d|test|spec)\.([cm]?[jt]s|[jt]sx)$|\.(min|config)\.[cm]?js$/;
const NOT_SOURCE = /^(\.|node_modules$|__MACOSX$|__tests__$)/;
/** The JavaScript in these was built, or is someone else's. */
const NOT_WRITTEN = /^(dist|build|out|coverage|vendor|libraries)$/;

/** The TypeScript and JavaScript under a folder, without tests, declarations, packages or output. */
export function sourceFilesIn(folder: string): string[] {
  return sourceFilesListed(folder, (each) => readdirSync(each, { withFileTypes: true }));
}

/** The same among files that are in memory. Every path is absolute. */
export function sourceFilesAmong(paths: readonly string[], folder: string): string[] {
  return sourceFilesListed(folder, (each) => {
    const tops = paths.flatMap((path) => pathWithin(each, path)?.replace(/\/.*/, '/') ?? []);
    return [...new Set(tops)].map((top) => ({
      name: top.replace('/', ''),
      isDirectory: () => top.endsWith('/'),
      isFile: () => !top.endsWith('/'),
    }));
  });
}

function sourceFilesListed(
  folder: string,
  entriesOf: (folder: string) => Pick<Dirent, 'name' | 'isFile' | 'isDirectory'>[],
  hasScripts = true,
): string[] {
  const entries = entriesOf(folder);
  const names = new Set(entries.map(({ name }) => name));
  return entries
    .filter(({ name }) => !NOT_SOURCE.test(name))
    .flatMap((entry) => {
      const { name } = entry;
      const path = join(folder, name);
      if (entry.isDirectory()) {
        return sourceFilesListed(path, entriesOf, hasScripts && !NOT_WRITTEN.test(name));
      }
      const typed = name.replace(/js(x?)$/, 'ts$1');
      const isOutput = typed !== name && (!hasScripts || names.has(typed));
      return entry.isFile() && isSource(name) && !NO_DESIGN.test(name) && !isOutput ? [path] : [];
    });
}

export function isSource(file: string): boolean {
  return SOURCE.test(file);
}

/** The way from a folder down to a file, with forward slashes, if the file lies in it. */
export function pathWithin(folder: string, file: string): string | undefined {
  const steps = relative(folder, file);
  const parts = steps.split(sep);
  return isAbsolute(steps) || parts[0] === '..' ? undefined : parts.join('/');
}

/** Where the file of a model's type is on this machine. */
export function locate(project: Project, type: { library?: string; file: string }): string {
  const { folder } = project.libraries?.find(({ name }) => name === type.library) ?? project;
  return join(folder, type.file);
}
