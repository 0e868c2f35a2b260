import { diagramsIn, readmeIn } from '../../grader/grading/penalties.ts';
import type { Playable } from '../../grader/pages/game-frame.ts';
import { dataIn, offlinePage, withData } from '../../grader/pages/offline-page.ts';
import { CODE, PLANTUML, type Files } from '../../grader/submissions/files.ts';
import type { Lab } from '../../project/lab.ts';
import { textOf } from '../../project/text.ts';
import type { Outcome, Part } from '../results/outcome.ts';
import { writablePath } from './file-names.ts';
import {
  FRAME,
  type Exhibit,
  type ReportData,
  type ReportPart,
  type ReviewData,
} from './report-data.ts';

const MAX_README_LENGTH = 50_000;
const MAX_DIAGRAM_BYTES = 10 * 1024 * 1024;

/** One student's work on one lab. */
export interface Work {
  readonly lab: Lab;
  readonly files: Files;
  readonly part: Part;
  readonly game?: Playable | string;
}

/** The report that a student may be sent, and the instructor's page about them. */
export function pagePaths({ file }: Outcome): { report: string; review: string } {
  return { report: `reports/${file}.html`, review: `review/${file}.html` };
}

export async function studentPages(
  outcome: Outcome,
  works: readonly Work[],
): Promise<Map<string, string>> {
  const { id, name, isLate, file } = outcome;
  const title = `${name}: ${works.at(-1)?.lab.title}`;
  const report: ReportData = { id, name, isLate, parts: works.map(reportPartOf) };
  const parts = works.map((work) => ({
    ...reportPartOf(work),
    sources: codeIn(work.files).map(([path, bytes]) => ({ path, text: textOf(bytes) })),
    diagrams: diagramsOf(work),
    game: work.game,
  }));
  const review: ReviewData = { id, name, isLate, file, parts };
  const scripts = 'classroom/instructor/reports/pages';
  const paths = pagePaths(outcome);
  return new Map([
    [paths.report, await offlinePage({ title, script: `${scripts}/report.ts`, data: report })],
    [
      paths.review,
      await offlinePage({
        title,
        script: `${scripts}/review.ts`,
        data: review,
        shared: FRAME.file,
      }),
    ],
  ]);
}

/** The pages that `read` finds, with what a person has decided since they were made. */
export function amendedPages(
  outcome: Outcome,
  read: (path: string) => string | undefined,
): Map<string, string> {
  const amended = (old: ReportPart): ReportPart => {
    const part = outcome.parts.find(({ lab }) => lab === old.lab) ?? old;
    const lines = part.lines.map((line) => ({
      ...line,
      failures: old.lines.find(({ id }) => id === line.id)?.failures ?? line.failures,
    }));
    return { ...old, ...part, lines };
  };
  return new Map(
    Object.values(pagePaths(outcome)).flatMap((path) => {
      const page = read(path) ?? '';
      const data = dataIn<ReportData>(page);
      return data
        ? [
            [
              path,
              withData(page, { ...data, isLate: outcome.isLate, parts: data.parts.map(amended) }),
            ],
          ]
        : [];
    }),
  );
}

/** A student's code, for sources/. An extra build carries a copy of the basic code: the basic zip's wins. */
export function sourcesOf(works: readonly Work[]): Map<string, Uint8Array> {
  const code = works.toReversed().flatMap(({ files }) => codeIn(files));
  return new Map(code.map(([path, bytes]) => [writablePath(path), bytes]));
}

/** The text of what went to sources/ when this review page was written. */
export function sourcesIn(reviewPage = ''): Map<string, string | undefined> {
  const sources = dataIn<ReviewData>(reviewPage)
    ?.parts.toReversed()
    .flatMap((part) => part.sources);
  return new Map(sources?.map(({ path, text }) => [writablePath(path), text]));
}

function reportPartOf({ lab, files, part }: Work): ReportPart {
  const readme = readmeIn(lab, files);
  const isLong = readme !== undefined && readme.length > MAX_README_LENGTH;
  return {
    ...part,
    title: lab.title,
    readme: isLong ? `${readme.slice(0, MAX_README_LENGTH)}\n(The rest is left out.)` : readme,
  };
}

function codeIn(files: Files): [string, Uint8Array][] {
  return [...files].filter(([path]) => CODE.test(path)).toSorted(([a], [b]) => (a < b ? -1 : 1));
}

function diagramsOf({ lab, files }: Work): Exhibit[] {
  let room = MAX_DIAGRAM_BYTES;
  return diagramsIn(lab, files)
    .filter((path) => !(path.endsWith('.puml') && files.has(path.replace(/puml$/, 'svg'))))
    .map((path) => {
      const bytes = files.get(path) ?? new Uint8Array();
      if (bytes.length > room) return { path };
      room -= bytes.length;
      return PLANTUML.test(path)
        ? { path, text: textOf(bytes) }
        : { path, base64: Buffer.from(bytes).toString('base64') };
    });
}
