// It touches no disk, so a browser can bundle it with the stand-ins of uml/browser/.
import { join } from 'node:path';
import type { Model } from '../../../uml/model.ts';
import { isSource, pathWithin, type Project } from '../../../uml/project.ts';
import { withProgram } from '../../../uml/read/program.ts';
import { readModel } from '../../../uml/read/read-model.ts';
import { lineage, type Lab } from '../../project/lab-value.ts';
import { textOf } from '../../project/text.ts';
import { CODE, ENTRY, type Files } from '../submissions/files.ts';

/** What a game is made of: the files that its src/index.ts leads to, in whichever lab they lie. */
export interface ReachedCode {
  readonly project: Project;
  readonly model: Model;
  /** Each file's text, by a path such as 'noverlap/src/index.ts'. The model uses those paths too. */
  readonly sources: ReadonlyMap<string, string>;
}

export function codeTexts(files: Files): Map<string, string> {
  return new Map(
    [...files]
      .filter(([path]) => CODE.test(path) || isSource(path))
      .map(([path, bytes]) => [path, textOf(bytes).replaceAll('\r\n', '\n')]),
  );
}

/** `place` is where a submission's `texts` are laid out like labs/, with the given code. */
export function reachedCode(
  lab: Lab,
  texts: ReadonlyMap<string, string>,
  place: Omit<Project, 'files'>,
): ReachedCode {
  const { folder, libraries = [] } = place;
  const projectOf = (paths: readonly string[]): Project => ({
    ...place,
    files: paths.map((path) => join(folder, path)),
  });
  const entries = [...texts.keys()].filter((path) => path.replace(ENTRY, '') === `${lab.id}/src`);
  const reached = withProgram(projectOf(entries), (program) => program.getSourceFileNames());
  const used = new Set(reached.map((file) => pathWithin(folder, file)));
  const sources = new Map([...texts].filter(([path]) => used.has(path)));
  const given = lineage(lab).map(({ id }) => ({
    name: 'given',
    folder: join(folder, id, 'given'),
  }));
  const project = {
    ...projectOf([...sources.keys()]),
    libraries: [...libraries, ...given],
  };
  return { project, sources, model: readModel(project) };
}
