import { textOf } from '../../project/text.ts';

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
/** What a handout puts in a lab's folder, or at the top of the project. */
export const GIVEN =
  /^((contract|main)\.ts|(lab|mutants|stated|recording|package|package-lock|tsconfig|\.handout)\.json|assignment\.md|cover\.svg)$|^(starter|rubric|given|labs|dist|framework)\//i;
export const NOTES = /\.(md|markdown|txt)$/i;
export const PLANTUML = /\.(puml|plantuml|pu|iuml|wsd)$/i;
export const MERMAID = /\.(mmd|mermaid)$/i;
export const DRAWIO = /\.(drawio|dio|draw\.io)(\.xml)?$/i;
/** What only a person can read. */
export const PICTURE = /\.(png|jpe?g|webp|gif|bmp|heic|pdf|vsdx|dia)$/i;
export const DIAGRAM = new RegExp(
  [PLANTUML, MERMAID, DRAWIO, PICTURE, /\.(svg|uxf|mdj|excalidraw|graphml)$/]
    .map(({ source }) => source)
    .join('|'),
  'i',
);

/** Whether a file may be a diagram. draw.io also saves under a plain .xml, as much else does. */
export function isDiagram(path: string, bytes: Uint8Array): boolean {
  const isXml = /\.xml$/i.test(path);
  return (
    DIAGRAM.test(path) || (isXml && /<mx(file|GraphModel)\b/.test(textOf(bytes.subarray(0, 2000))))
  );
}

/** Where a relative import leads from a file. A path that leaves the top begins with '..'. */
export function pathFrom(file: string, relative: string): string {
  const steps = file.split('/').slice(0, -1);
  for (const step of relative.split(/[/\\]/)) {
    if (step === '..' && steps.length > 0 && steps[0] !== '..') steps.pop();
    else if (step !== '.' && step !== '') steps.push(step);
  }
  return steps.join('/');
}
