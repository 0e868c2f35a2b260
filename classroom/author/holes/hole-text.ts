import { firstLines, indented } from '../../grader/grading/terminal.ts';
import type { Hole } from './find-holes.ts';
import type { Parting } from './parting.ts';

const MAX = { codeLines: 4, moves: 8, rows: 10, cell: 40, line: 300 };

/** A hole for the terminal: its change, and the two games where they part. */
export function holeText(hole: Hole): string {
  const { file, line, was, becomes, why, parting, accept } = hole;
  const details = [
    marked('-', was),
    marked('+', becomes),
    why,
    ...(parting ? partingText(parting) : []),
    `To accept it: ${JSON.stringify(accept)}`,
  ];
  return `${file}:${line}${hole.in && `, in ${hole.in}`}\n${indented(details.join('\n'))}`;
}

function marked(mark: string, code: string): string {
  const margin = code.length - code.trimStart().length;
  const lines = code.split('\n').map((line) => `${mark} ${line.slice(margin)}`);
  return firstLines(lines, MAX.codeLines).join('\n');
}

function partingText({ setup, moves, reference, mutant }: Parting): string[] {
  const earlier = moves.length > MAX.moves ? `${moves.length - MAX.moves} more, and then ` : '';
  const last = moves.slice(-MAX.moves).map((move) => cut(move, MAX.line));
  return [
    ...(setup ? [`Setup: ${cut(JSON.stringify(setup), MAX.line / 3)}`] : []),
    `After: ${earlier}${last.join(', ') || 'the start'}`,
    ...(typeof mutant === 'string' && typeof reference === 'object'
      ? [`The reference goes on. The mutant: ${cut(mutant, MAX.line)}`]
      : sideBySide(reference, mutant)),
  ];
}

/** A row for each field in which two values differ. */
function sideBySide(reference: unknown, mutant: unknown): string[] {
  const [left, right] = [new Map(fieldsOf(reference)), new Map(fieldsOf(mutant))];
  const rows = [...new Set([...left.keys(), ...right.keys()])]
    .filter((field) => left.get(field) !== right.get(field))
    .map((field) => [field, left.get(field) ?? '(none)', right.get(field) ?? '(none)']);
  const table = [['', 'reference', 'mutant'], ...rows].map((row) =>
    row.map((cell) => cut(cell, MAX.cell)),
  );
  const widthOf = (column: number): number =>
    Math.max(...table.slice(0, MAX.rows).map((row) => row[column]?.length ?? 0));
  return firstLines(
    table.map((row) =>
      row
        .map((cell, at) => cell.padEnd(widthOf(at)))
        .join('  |  ')
        .trimEnd(),
    ),
    MAX.rows,
  );
}

/** Each plain value inside this one, by a path like `circles[2].x`. */
function fieldsOf(value: unknown, path = ''): [string, string][] {
  const entries = typeof value === 'object' && value !== null ? Object.entries(value) : [];
  if (entries.length === 0) return [[path || 'result', JSON.stringify(value) ?? 'undefined']];
  return entries.flatMap(([key, part]) =>
    fieldsOf(part, Array.isArray(value) ? `${path}[${key}]` : path ? `${path}.${key}` : key),
  );
}

function cut(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 3)}...` : text;
}
