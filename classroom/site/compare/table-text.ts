import type { RubricScores, ScoreTable } from './score-table.ts';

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

/** Says whether the extra build broke anything, in a sentence. */
export function verdictOf({ broken, rubrics: [first] }: ScoreTable): string {
  if (first?.basic.status !== 'graded' || first.extra.status !== 'graded') {
    return 'One of the builds could not be graded, so what the extra build broke is not known.';
  }
  if (broken.length === 0) return 'The extra build broke no basic line.';
  const count = broken.length === 1 ? '1 basic line' : `${broken.length} basic lines`;
  return `The extra build broke ${count}: ${broken.join(', ')}.`;
}

/** Why a build could not be graded, or needs a person's look. */
export function notesOf({ rubrics }: ScoreTable): string[] {
  const notes = rubrics.flatMap(({ basic, extra }) => [
    ...basic.holds.map((hold) => `Basic build: ${hold}`),
    ...extra.holds.map((hold) => `Extra build: ${hold}`),
  ]);
  return [...new Set(notes)];
}
