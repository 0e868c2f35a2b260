import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Model } from '../../../uml/model.ts';
import { isSource, pathWithin, type Project } from '../../../uml/project.ts';
import { withProgram } from '../../../uml/read/program.ts';
import { readModel } from '../../../uml/read/read-model.ts';
import { WITH_FRAMEWORK } from '../../project/framework-project.ts';
import { withExactImports } from '../submissions/exact-imports.ts';
import { CODE, ENTRY, type Files } from '../submissions/files.ts';
import { lineage, type Lab } from '../../project/lab.ts';
import { textOf } from '../../project/text.ts';

/**
 * TypeScript reads only from the disk, and a zip's files aren't there. This lays a submission's code
 * out like labs/, with the given code, for as long as `read` runs. `texts` has the code by its paths.
 */
export function withCodeOnDisk<Result>(
  lab: Lab,
  files: Files,
  read: (folder: string, texts: ReadonlyMap<string, string>) => Result,
): Result {
  const texts = new Map(
    [...files]
      .filter(([path]) => CODE.test(path) || isSource(path))
      .map(([path, bytes]) => [path, textOf(bytes).replaceAll('\r\n', '\n')]),
  );
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'arcade-code-')));
  try {
    for (const [path, text] of withExactImports(lab, texts)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    for (const base of lineage(lab)) {
      for (const given of ['contract.ts', 'given']) {
        if (!existsSync(join(base.folder, given))) continue;
        cpSync(join(base.folder, given), join(folder, base.id, given), { recursive: true });
      }
    }
    return read(folder, texts);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** What a game is made of: the files that its src/index.ts leads to, in whichever lab they lie. */
export interface ReachedCode {
  readonly project: Project;
  readonly model: Model;
  /** Each file's text, by a path such as 'noverlap/src/index.ts'. The model uses those paths too. */
  readonly sources: ReadonlyMap<string, string>;
}

export function withReachedCode<Result>(
  lab: Lab,
  files: Files,
  read: (code: ReachedCode) => Result,
): Result {
  return withCodeOnDisk(lab, files, (folder, texts) => {
    const projectOf = (paths: readonly string[]): Project => ({
      ...WITH_FRAMEWORK,
      folder,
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
      libraries: [...WITH_FRAMEWORK.libraries, ...given],
    };
    return read({ project, sources, model: readModel(project) });
  });
}
