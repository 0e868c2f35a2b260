import { join } from 'node:path';
import type { Files } from '../grader/submissions/files.ts';
import { labFiles } from '../grader/node/lab-files.ts';
import { filesUnder } from '../project/files.ts';
import { lineage, type Lab } from '../project/lab.ts';
import { textOf } from '../project/text.ts';
import { fingerprintOf } from '../project/write-files.ts';
import { handoutFiles, startingFiles } from './handout-files.ts';

/** So many meaningful lines in a row are no accident. */
const PASSAGE_LINES = 6;

/** Says where a handout of these labs would hold a passage of a reference solution. */
export function leaksOf(labs: readonly Lab[]): string[] {
  const handout = new Map([
    ...handoutFiles(labs),
    ...labs.flatMap((lab) => [...startingFiles(lab)]),
  ]);
  // A solution may be shorter than a passage.
  const whole = labs.filter(({ id, folder }) => {
    const solution = [...filesUnder(join(folder, 'src'), `labs/${id}/src`)];
    const isGiven = ([path, bytes]: [string, Uint8Array]): boolean =>
      fingerprintOf(handout.get(path) ?? new Uint8Array()) === fingerprintOf(bytes);
    return solution.length > 0 && solution.every(isGiven);
  });
  return [
    ...whole.map(
      ({ id }) => `labs/${id}/starter holds the whole of the solution in labs/${id}/src.`,
    ),
    ...passagesOf(new Map(labs.flatMap(secretFiles)), handout),
  ];
}

/** A lesson's solution is public. */
function secretFiles(lab: Lab): [string, Uint8Array][] {
  const open = lineage(lab).filter(({ lesson }) => lesson);
  return [...labFiles(lab)].filter(([path]) => !open.some(({ id }) => path.startsWith(`${id}/`)));
}

export function passagesOf(solution: Files, others: Files): string[] {
  const origins = new Map(
    [...solution].flatMap(([path, bytes]) =>
      passagesIn(bytes).map((text) => [text, path] as const),
    ),
  );
  return [...others].flatMap(([path, bytes]) => {
    const copied = passagesIn(bytes).find((text) => origins.has(text));
    if (!copied) return [];
    const source = /^labs.[^/]+.src/.test(path) ? ', from starter/,' : '';
    return `The handout's ${path}${source} holds a passage of labs/${origins.get(copied)}.`;
  });
}

/** Layout and imports make no difference, and code that is commented out counts too. */
function passagesIn(bytes: Uint8Array): string[] {
  const lines = textOf(bytes)
    .replaceAll(/^import [\w\s{},*$]*['"].*/gm, '')
    .split('\n')
    .map((line) => line.replaceAll(/\s/g, '').replace(/^(\/\/|\/?\*+)/, ''))
    .filter((line) => /\w{2}/.test(line));
  return lines
    .slice(PASSAGE_LINES - 1)
    .map((_, start) => lines.slice(start, start + PASSAGE_LINES).join('\n'));
}
