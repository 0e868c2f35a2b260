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
import { WITH_FRAMEWORK } from '../../diagrams/framework-project.ts';
import { lineage } from '../../project/lab.ts';
import { textOf } from '../../project/text.ts';
import { CODE } from '../../grader/submissions/files.ts';
import type { Build } from './pair.ts';

/** What a build is made of: the files that its src/index.ts leads to, in whichever lab they lie. */
export interface Design {
  readonly model: Model;
  /** Each file's text, by a path such as 'noverlap/src/index.ts'. The model uses those paths too. */
  readonly sources: ReadonlyMap<string, string>;
}

export function designOf({ lab, files }: Build): Design {
  const texts = new Map(
    [...files]
      .filter(([path]) => CODE.test(path) || isSource(path))
      .map(([path, bytes]) => [path, textOf(bytes).replaceAll('\r\n', '\n')]),
  );
  // TypeScript reads only from the disk, and a zip's files aren't there.
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'arcade-compare-')));
  try {
    for (const [path, text] of texts) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    for (const base of lineage(lab)) {
      for (const given of ['contract.ts', 'given'].filter((name) =>
        existsSync(join(base.folder, name)),
      )) {
        cpSync(join(base.folder, given), join(folder, base.id, given), { recursive: true });
      }
    }

    const project: Project = {
      ...WITH_FRAMEWORK,
      folder,
      files: [join(folder, lab.id, 'src', 'index.ts')],
    };
    const reached = withProgram(project, (program) => program.getSourceFileNames());
    const used = new Set(reached.map((file) => pathWithin(folder, file)));
    const sources = new Map([...texts].filter(([path]) => used.has(path)));
    const model = readModel({
      ...project,
      files: [...sources.keys()].map((path) => join(folder, path)),
    });
    const types = model.types.filter(
      ({ library, file }) => library !== undefined || sources.has(file),
    );
    return { model: { ...model, types }, sources };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
