import { dataIn, offlinePage, type OfflinePage } from '../../grader/node/offline-page.ts';
import type { Outcome } from '../results/outcome.ts';
import { exhibitsOf, type Work } from './exhibits.ts';
import { writablePath } from './file-names.ts';
import { FRAME, withGrade, type Exhibits, type ReviewData } from './report-data.ts';
import { reportOf, reportText } from './student-report.ts';

/** The report that a student may be sent, and the instructor's page about them. */
export function pagePaths({ file }: Pick<Outcome, 'file'>): { report: string; review: string } {
  return { report: `reports/${file}.html`, review: `review/${file}.html` };
}

export function studentPages(
  outcome: Outcome,
  works: readonly Work[],
): Promise<Map<string, string>> {
  return pagesOf(reviewOf(outcome, works.map(exhibitsOf)));
}

/** The pages of work that is not in hand, with what a person has decided since they were made. */
export function amendedPages(
  outcome: Outcome,
  read: (path: string) => string | undefined,
): Promise<Map<string, string>> {
  const earlier = dataIn<ReviewData>(read(pagePaths(outcome).review) ?? '');
  return pagesOf(reviewOf(outcome, earlier?.parts ?? []));
}

function reviewOf(outcome: Outcome, exhibits: readonly Exhibits[]): ReviewData {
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

async function pagesOf(review: ReviewData): Promise<Map<string, string>> {
  const title = `${review.name}: ${review.parts.at(-1)?.title}`;
  const [paths, report] = [pagePaths(review), reportOf(review)];
  const pageOf = (script: string, page: Omit<OfflinePage, 'title' | 'script'>): Promise<string> =>
    offlinePage({ title, script: `classroom/instructor/reports/pages/${script}`, ...page });
  return new Map([
    [paths.report, await pageOf('report.ts', { data: report, withoutScript: reportText(report) })],
    [paths.review, await pageOf('review.ts', { data: review, shared: FRAME.file })],
  ]);
}

/** The text of what went to sources/ when this review page was written. */
export function sourcesIn(reviewPage = ''): Map<string, string | undefined> {
  const sources = dataIn<ReviewData>(reviewPage)
    ?.parts.toReversed()
    .flatMap((part) => part.sources);
  return new Map(sources?.map(({ path, text }) => [writablePath(path), text]));
}
