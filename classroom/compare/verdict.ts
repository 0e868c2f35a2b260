import type { ScoreTable } from './score-table.ts';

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
