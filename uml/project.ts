import { readdirSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';

/** The source to read. Every path is absolute. */
export interface Project {
  readonly folder: string;
  readonly files: readonly string[];
  /** Other code, whose types are shown only where the project uses them. The first match wins. */
  readonly libraries?: readonly Library[];
  /** The files that import names such as `#framework` stand for. */
  readonly imports?: Readonly<Record<string, string>>;
  /** A tsconfig.json whose `paths` apply. */
  readonly config?: string;
}

export interface Library {
  readonly name: string;
  readonly folder: string;
}

const SOURCE = /\.([cm]?ts|tsx)$/;
const NO_DESIGN = /\.(d|test|spec)\.([cm]?ts|tsx)$/;
const NOT_SOURCE = /^(\.|node_modules$|__MACOSX$|__tests__$)/;

/** The TypeScript files under a folder, without tests, declaration files and packages. */
export function sourceFilesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !NOT_SOURCE.test(name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return sourceFilesIn(path);
      return entry.isFile() && isSource(path) && !NO_DESIGN.test(path) ? [path] : [];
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
