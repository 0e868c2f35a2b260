import { join } from 'node:path';
import { filesUnder } from '../../project/files.ts';
import { lineage, type Lab } from '../../project/lab.ts';
import { assetsOnDisk } from './asset-files.ts';

/**
 * A submission's files, by paths such as 'noverlap/src/index.ts': the lab's id, then the path in
 * its folder. The student's own copy of a lab that it builds on is there under that lab's id.
 */
export type Files = ReadonlyMap<string, Uint8Array>;

/** What Canvas or a browser adds to the name of a file that it has seen before. */
export const COPY_SUFFIX = /(-\d|-[\da-f-]{36}| ?\(\d+\))(?=\.\w+$)/;

// The kinds of file, by their paths.
export const SCRIPT = /\.(m?[jt]s|[jt]sx)$/i;
export const CODE = /\.(m?[jt]s|[jt]sx|json)$/i;
export const ENTRY = /(^|\/)index(-\d|-[\da-f-]{36}| ?\(\d+\))?\.(m?[jt]s|[jt]sx)$/i;
export const README =
  /(^|\/)[^/]*read[-_ ]?me([^./]*|[^/]*\.(md|markdown|txt|text|rst|adoc|html|pdf|rtf|docx?|odt|pages))$/i;
export const PLANTUML = /\.(puml|plantuml|pu|iuml|wsd)$/i;
export const DIAGRAM =
  /\.(puml|plantuml|pu|iuml|wsd|mmd|mermaid|svg|png|jpe?g|pdf|drawio|drawio\.xml|uxf|mdj)$/i;

/**
 * The project's own work on a lab and on those that it builds on: the reference solution in an
 * instructor's project, and the student's in a handout. With 'starter', the starters stand in.
 */
export function labFiles(lab: Lab, code: 'src' | 'starter' = 'src'): Files {
  return new Map(
    lineage(lab).flatMap((each) => [
      ...filesUnder(join(each.folder, code), `${each.id}/src`),
      ...(code === 'src' ? assetsOnDisk(each) : []),
    ]),
  );
}
