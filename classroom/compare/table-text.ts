import type { RubricScores, ScoreTable } from './score-table.ts';
import { notesOf, verdictOf } from './verdict.ts';

/** The table, for a terminal. */
export function tableText(table: ScoreTable): string {
  const names = table.rubrics.flatMap(({ title, lines }) => [
    title,
    ...lines.map(({ id }) => `  ${id}`),
  ]);
  const width = Math.max(...names.map((name) => name.length));
  const row = (name: string, cells: (string | number | null)[], remark = ''): string =>
    [name.padEnd(width), ...cells.map((cell) => String(cell ?? '?').padStart(6)), remark]
      .join('  ')
      .trimEnd();
  const part = ({ title, max, basic, extra, lines }: RubricScores): string =>
    [
      row(title, ['points', 'basic', 'extra']),
      ...lines.map((line) =>
        row(
          `  ${line.id}`,
          [line.points, line.basic, line.extra],
          line.why && `BROKEN ${line.why}`,
        ),
      ),
      row('  total', [max, basic.score, extra.score]),
    ].join('\n');
  return [...table.rubrics.map(part), [verdictOf(table), ...notesOf(table)].join('\n')].join(
    '\n\n',
  );
}
