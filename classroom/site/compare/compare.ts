import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { printable } from '../../grader/grading/terminal.ts';
import { cachePath, typedPath } from '../../project/paths.ts';
import { UserError } from '../../project/user-error.ts';
import { writeFile } from '../../project/write-files.ts';
import { comparisonPage, isComparisonPage } from './comparison-page.ts';
import { findExtraLab, ownPair, readPair } from './pair.ts';
import { scorePair } from './score-table.ts';
import { tableText } from './table-text.ts';

export interface CompareSettings {
  readonly lab?: string;
  readonly out?: string;
  readonly json?: boolean;
  readonly seed: number;
}

/** `arcade compare` */
export async function compare(
  basic: string | undefined,
  extra: string | undefined,
  { lab: name, out, json, seed }: CompareSettings,
): Promise<void> {
  if (basic !== undefined && extra === undefined) {
    throw new UserError('Name both the basic build and the extra one, or neither.');
  }
  const file = join(out === undefined ? cachePath('compare') : typedPath(out), 'index.html');
  if (out !== undefined && existsSync(file) && !isComparisonPage(readFileSync(file, 'utf8'))) {
    throw new UserError(`${file} is another page, and would be lost. Choose another --out.`);
  }
  const lab = findExtraLab(name);
  const pair =
    basic === undefined || extra === undefined
      ? ownPair(lab)
      : await readPair(lab, typedPath(basic), typedPath(extra));

  const table = await scorePair(pair, seed);
  console.log(json ? JSON.stringify(table, undefined, 2) : printable(tableText(table)));
  if (json && out === undefined) return;

  const page = await comparisonPage(pair, table, { showsSource: true });
  writeFile(file, page);
  if (!json) console.log(`\nTo play both and see the rest, open ${pathToFileURL(file).href}`);
}
