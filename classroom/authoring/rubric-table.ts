import type { Line } from '../rubric/line.ts';

const BLOCK = /(<!-- rubric -->)[^]*?(<!-- \/rubric -->)/;

/** An assignment with the table between its rubric markers made anew, if it has the markers. */
export function withRubricTable(assignment: string, lines: readonly Line[]): string | undefined {
  if (!BLOCK.test(assignment)) return undefined;
  const hasTiers = lines.some(({ tier }) => tier !== undefined);
  const rows = [
    ['Tier', 'Line', 'Points', 'What it asks'],
    ['-', '-', '-:', '-'],
    ...lines.map(({ tier = '', id, points, title }) => [tier, `\`${id}\``, String(points), title]),
  ].map((cells) => cells.slice(hasTiers ? 0 : 1).map((cell) => cell.replaceAll(/[|<]/g, '\\$&')));
  const table = rows.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
  return assignment.replace(BLOCK, (_, open, close) => `${open}\n\n${table}\n\n${close}`);
}
