// What `check` says of a lesson: the step in hand, as many hints as were asked for, and the ending.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { styleText } from 'node:util';
import { hintsOf, type Grade, type LineResult } from '../grader/grading/results.ts';
import { failureText, indented, printable } from '../grader/grading/terminal.ts';
import type { Lab } from '../project/lab.ts';
import { partsOf, SOLUTION, stepOf } from '../project/lesson.ts';
import { textOf } from '../project/text.ts';
import { firstUnfinished, isFinished } from './course.ts';

export function lessonText(lab: Lab, { lines }: Grade, hints: number): string {
  const text = textOf(readFileSync(join(lab.folder, 'ASSIGNMENT.md'))).replaceAll('\r\n', '\n');
  const { opening, ending } = partsOf(text);
  const line = lines.find(({ failures }) => failures.length > 0);
  if (!line) return lines.length > 1 ? endingText(lab, ending) : 'That line passes.';
  const hasBegun = lines.some(({ earned, alreadyPasses }) => earned > 0 && !alreadyPasses);
  const intro = hasBegun || line.alreadyPasses || lines.length === 1 ? [] : [plain(opening)];
  const details = [
    plain(stepOf(line, text)),
    ...line.failures.slice(0, 1).map(failureText),
    ...hintsText(lab, line, hints),
  ];
  const heading = styleText('bold', printable(`Next, in labs/${lab.id}/: ${line.title}`));
  return [...intro, `${heading}\n${indented(printable(details.join('\n\n')))}`].join('\n\n');
}

/** So many of a line's hints, and how to get one more. */
export function hintsText({ id }: Lab, line: LineResult, count: number): string[] {
  const hints = hintsOf(line);
  const offer = `For ${count === 0 ? 'a' : 'another'} hint: node bin/arcade.js check ${id} --hints ${count + 1}`;
  return [
    ...hints.slice(0, count).map((hint) => `Hint: ${hint}`),
    ...(count < hints.length ? [offer] : []),
  ];
}

function endingText(lab: Lab, ending: string): string {
  const next = firstUnfinished();
  return [
    styleText('green', 'You have finished this lesson.'),
    plain(ending).replaceAll(/!\[(.*?)\]\((.*?)\)/g, `$1 is labs/${lab.id}/$2.`),
    `Compare your solution with ours, in labs/${lab.id}/${SOLUTION}.`,
    isFinished(next)
      ? 'That was the last one.'
      : `Next is ${printable(next.title)}: npm run check ${next.id}`,
  ].join('\n\n');
}

function plain(markdown: string): string {
  return printable(markdown.replaceAll(/ ?<!--.*?-->|\*\*/g, '').trim());
}
