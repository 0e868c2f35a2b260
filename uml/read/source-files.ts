import { basename, resolve } from 'node:path';
import type { SourceFile } from 'typescript/ast';
import type { API, Program } from 'typescript/sync';
import { isSource, pathWithin, type Project } from '../project.ts';
import { CachedQuery } from './cached-query.ts';

export interface Place {
  readonly library?: string;
  readonly file: string;
}

/** The project's files in order of their paths, then those of its libraries that it imports. */
export function sourceFilesOf(
  api: API,
  program: Program,
  project: Project,
): Map<SourceFile, Place> {
  const own = new Set(project.files.map((file) => resolve(file)));
  const placeOf = (path: string): Place | undefined => {
    if (own.has(path)) return { file: pathWithin(project.folder, path) ?? basename(path) };
    for (const { name, folder } of isSource(path) && !path.endsWith('.d.ts')
      ? (project.libraries ?? [])
      : []) {
      const file = pathWithin(folder, path);
      if (file && !file.includes('node_modules/')) return { library: name, file };
    }
    return undefined;
  };
  const order = ({ library = '', file }: Place): string => `${library}\0${file}`;
  const wanted = program
    .getSourceFileNames()
    .flatMap((name) => {
      const place = placeOf(resolve(name));
      return place ? [{ name, place }] : [];
    })
    .toSorted((a, b) => (order(a.place) < order(b.place) ? -1 : 1));

  const sources = new CachedQuery(api, (name: string) => program.getSourceFile.gen(name));
  sources.getAll(wanted.map(({ name }) => name));
  return new Map(
    wanted.flatMap(({ name, place }) => {
      const source = sources.get(name);
      return source ? [[source, place] as const] : [];
    }),
  );
}
