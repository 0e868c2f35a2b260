import { causeNote, sameCauseAs } from './causes.ts';
import { passed, type ShownFailure, type ShownGrade, type ShownLine } from './results.ts';

const MAX_COLUMN_WIDTH = 48;
const MAX_OUTPUT_LINES = 12;

/** Students' text can't move the cursor, clear the screen or turn the writing around. */
export function printable(text: string): string {
  return text
    .replaceAll('\r\n', '\n')
    .replaceAll(
      /[^\P{Cc}\n\t]|\p{Bidi_Control}/gu,
      (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
}

export function scoreLine(
  { status, score, tier, cause }: Omit<ShownGrade, 'holds'>,
  max: number,
): string {
  if (status === 'error') return `No score, because the grader failed. ${cause}`;
  const total = `Score: ${score} / ${max}`;
  if (status === 'ungradable') return `${total}. There is nothing to run: ${cause}`;
  return tier ? `${total}, tier ${tier}` : total;
}

/** One row for each line and each penalty. */
export function table({ lines, penalties }: Omit<ShownGrade, 'holds'>): string {
  const width = Math.max(...[...lines, ...penalties].map(({ id }) => id.length));
  const row = (mark: string, id: string, points: string, title: string): string =>
    `  ${mark}  ${id.padEnd(width)}  ${points.padStart(7)}  ${title}`;
  return [
    ...lines.map((line) =>
      row(
        line.isManual ? (line.isPrivate ? 'wait' : 'hand') : passed(line) ? 'pass' : 'FAIL',
        line.id,
        `${line.earned} / ${String(line.points).padEnd(2)}`,
        line.title,
      ),
    ),
    ...penalties.map(({ id, points, reason }) => row('LOST', id, `-${points}    `, reason)),
  ].join('\n');
}

/** A paragraph for each line that fails. One with no cause of its own only names the line that has it. */
export function linesText(lines: readonly ShownLine[]): string[] {
  return lines.flatMap((line) => {
    if (line.failures.length === 0) return [];
    const failures = sameCauseAs(lines, line).length > 0 ? [] : line.failures.map(failureText);
    return `${line.id}\n${indented([causeNote(lines, line) ?? [], ...failures].flat().join('\n'))}`;
  });
}

export function failureText(failure: ShownFailure): string {
  const { test, message, place, callers, expected, actual, calls, output, boardKey } = failure;
  const key = Object.entries(boardKey ?? {}).map(([letter, { name }]) => `${letter} ${name}`);
  const printed = output?.trimEnd().split('\n') ?? [];
  const details = [
    message,
    place && `at ${place}`,
    ...(callers ?? []).map((caller) => `  called from ${caller}`),
    expected !== undefined && sideBySide(expected, actual ?? ''),
    key.length > 0 && `Key: ${key.join(', ')}`,
    calls?.length && `The test's last calls:\n${indented(calls.join('\n'))}`,
    output && `It printed:\n${indented(firstLines(printed, MAX_OUTPUT_LINES).join('\n'))}`,
  ];
  return `Test: ${test}\n${indented(details.filter(Boolean).join('\n'))}`;
}

export function firstLines(lines: readonly string[], count: number): string[] {
  const more = lines.length > count ? [`(and ${lines.length - count} more lines)`] : [];
  return [...lines.slice(0, count), ...more];
}

export function indented(text: string): string {
  return text.replaceAll(/^(?=.)/gm, '  ');
}

function sideBySide(expected: string, actual: string): string {
  const [left, right] = [`expected\n${expected}`.split('\n'), `actual\n${actual}`.split('\n')];
  const width = Math.max(...left.map((row) => row.length));
  if (width > MAX_COLUMN_WIDTH) {
    return `expected\n${indented(expected)}\nactual\n${indented(actual)}`;
  }
  return Array.from({ length: Math.max(left.length, right.length) }, (_, row) =>
    `${(left[row] ?? '').padEnd(width)}  |  ${right[row] ?? ''}`.trimEnd(),
  ).join('\n');
}
