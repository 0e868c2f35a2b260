import { offlinePage, type OfflinePage } from '../../grader/node/offline-page.ts';
import type { Outcome } from '../results/outcome.ts';
import { writablePath } from './file-names.ts';
import { FRAME, withGrade, type Exhibits, type ReviewData } from './report-data.ts';
import { reportOf, reportText } from './student-report.ts';

/** The report that a student may be sent, and the instructor's page about them. */
export function pagePaths({ file }: Pick<Outcome, 'file'>): { report: string; review: string } {
  return { report: `reports/${file}.html`, review: `review/${file}.html` };
}

/** The work with its grade as it is now. `exhibits` may be the parts of an earlier review. */
export function reviewOf(outcome: Outcome, exhibits: readonly Exhibits[]): ReviewData {
  const { id, name, isLate, section, file, handIn, seesPrivate } = outcome;
  const parts = outcome.parts.map((part) => {
    const lost = {
      title: part.lab,
      sources: [],
      diagrams: [],
      game: 'Grade a download that has it.',
    };
    return withGrade(exhibits.find(({ lab }) => lab === part.lab) ?? { ...part, ...lost }, part);
  });
  return { id, name, isLate, section, file, handIn, seesPrivate, parts };
}

/** Both pages, by their paths. */
export async function studentPages(
  outcome: Outcome,
  exhibits: readonly Exhibits[] = [],
): Promise<Map<string, string>> {
  const review = reviewOf(outcome, exhibits);
  const title = `${review.name}: ${review.parts.at(-1)?.title}`;
  const [paths, report] = [pagePaths(review), reportOf(review)];
  const pageOf = (script: string, page: Omit<OfflinePage, 'title' | 'script'>): Promise<string> =>
    offlinePage({ title, script: `classroom/instructor/reports/pages/${script}`, ...page });
  return new Map([
    [paths.report, await pageOf('report.ts', { data: report, withoutScript: reportText(report) })],
    [paths.review, await pageOf('review.ts', { data: review, shared: FRAME.file })],
  ]);
}

/** The text of what went to sources/ when this review was written. */
export function sourcesIn(review?: ReviewData): Map<string, string | undefined> {
  const sources = review?.parts.toReversed().flatMap((part) => part.sources);
  return new Map(sources?.map(({ path, text }) => [writablePath(path), text]));
}
