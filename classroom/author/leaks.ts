import { labFiles, type Files } from '../grader/submissions/files.ts';
import { lineage, type Lab } from '../project/lab.ts';
import { handoutFiles, startingFiles } from './handout-files.ts';

/** So many meaningful lines in a row are no accident. */
const PASSAGE_LINES = 6;

/** Says where a handout of this lab would hold a passage of its reference solution. */
export function leaksOf(lab: Lab): string[] {
  const labs = lineage(lab);
  const handout = new Map([
    ...handoutFiles(labs),
    ...labs.flatMap((each) => [...startingFiles(each)]),
  ]);
  return passagesOf(labFiles(lab), handout);
}

export function passagesOf(solution: Files, others: Files): string[] {
  const origins = new Map(
    [...solution].flatMap(([path, bytes]) =>
      passagesIn(bytes).map((text) => [text, path] as const),
    ),
  );
  return [...others].flatMap(([path, bytes]) => {
    const copied = passagesIn(bytes).find((text) => origins.has(text));
    return copied ? [`The handout's ${path} holds a passage of labs/${origins.get(copied)}.`] : [];
  });
}

/** Layout and imports make no difference, and code that is commented out counts too. */
function passagesIn(bytes: Uint8Array): string[] {
  const lines = Buffer.from(bytes)
    .toString()
    .replaceAll(/^import [^;]*;/gm, '')
    .split('\n')
    .map((line) => line.replaceAll(/\s/g, '').replace(/^(\/\/|\/?\*+)/, ''))
    .filter((line) => /\w{2}/.test(line));
  return lines
    .slice(PASSAGE_LINES - 1)
    .map((_, start) => lines.slice(start, start + PASSAGE_LINES).join('\n'));
}
