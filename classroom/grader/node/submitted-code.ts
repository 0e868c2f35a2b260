import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { WITH_FRAMEWORK } from '../../project/framework-project.ts';
import { givenCode, lineage, type Lab } from '../../project/lab-value.ts';
import { withExactImports } from '../submissions/exact-imports.ts';
import type { Files } from '../submissions/files.ts';
import { codeTexts, reachedCode, type ReachedCode } from './reached-code.ts';

/**
 * TypeScript reads only from the disk, and a zip's files aren't there. This lays a submission's code
 * out like labs/, with the given code, for as long as `read` runs. `texts` has the code by its paths.
 */
export function withCodeOnDisk<Result>(
  lab: Lab,
  files: Files,
  read: (folder: string, texts: ReadonlyMap<string, string>) => Result,
): Result {
  const texts = codeTexts(files);
  const given = lineage(lab).flatMap((each) => [...codeTexts(givenCode(each))]);
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'arcade-code-')));
  try {
    for (const [path, text] of [...withExactImports(lab, texts), ...given]) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    return read(folder, texts);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export function withReachedCode<Result>(
  lab: Lab,
  files: Files,
  read: (code: ReachedCode) => Result,
): Result {
  return withCodeOnDisk(lab, files, (folder, texts) =>
    read(reachedCode(lab, texts, { ...WITH_FRAMEWORK, folder })),
  );
}
