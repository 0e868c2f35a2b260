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

/** Where a relative import leads from a file. A path that leaves the top begins with '..'. */
export function pathFrom(file: string, relative: string): string {
  const steps = file.split('/').slice(0, -1);
  for (const step of relative.split(/[/\\]/)) {
    if (step === '..' && steps.length > 0 && steps[0] !== '..') steps.pop();
    else if (step !== '.' && step !== '') steps.push(step);
  }
  return steps.join('/');
}
