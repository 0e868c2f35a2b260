import type { Assessment } from '../class-run/assessor.ts';
import { writablePath } from '../class-run/file-names.ts';
import type { OutFolder } from '../class-run/out-folder.ts';
import type { Outcome, Part } from '../class-run/outcome.ts';
import { diagramsIn, readmeIn } from '../../grader/grading/penalties.ts';
import { offlinePage } from '../../grader/pages/offline-page.ts';
import type { Lab } from '../../project/lab.ts';
import { textOf } from '../../project/text.ts';
import { CODE, type Files } from '../../grader/submissions/files.ts';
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
export interface Work extends Pick<Assessment, 'game'> {
  readonly lab: Lab;
  readonly files: Files;
  readonly part: Part;
}

/** The report that a student may be sent, the instructor's page about them, and their code. */
export async function writeStudentFiles(
  out: OutFolder,
  { id, name, isLate, file }: Outcome,
  works: readonly Work[],
): Promise<void> {
  const title = `${name}: ${works.at(-1)?.lab.title}`;
  const report: ReportData = { id, name, isLate, parts: works.map(reportPartOf) };
  out.write(
    `reports/${file}.html`,
    await offlinePage({
      title,
      script: 'classroom/instructor/reports/pages/report.ts',
      data: report,
    }),
  );

  const parts = works.map((work) => ({
    ...reportPartOf(work),
    sources: codeIn(work.files).map(([path, bytes]) => ({ path, text: textOf(bytes) })),
    diagrams: diagramsOf(work),
    game: work.game,
  }));
  const review: ReviewData = { id, name, isLate, file, parts };
  const script = 'classroom/instructor/reports/pages/review.ts';
  out.write(
    `review/${file}.html`,
    await offlinePage({ title, script, data: review, shared: FRAME.file }),
  );

  // An extra build carries a copy of the basic code. Where both are there, the basic zip's wins.
  const code = works.toReversed().flatMap(({ files }) => codeIn(files));
  out.writeFolder(
    `sources/${file}`,
    new Map(code.map(([path, bytes]) => [writablePath(path), bytes])),
  );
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

/** Photographs are shown too, so that a person can waive the penalty for one. */
function diagramsOf({ lab, files }: Work): Exhibit[] {
  let room = MAX_DIAGRAM_BYTES;
  return [...diagramsIn(lab, files), ...[...files.keys()].filter((path) => /\.jpe?g$/i.test(path))]
    .filter((path) => !(path.endsWith('.puml') && files.has(path.replace(/puml$/, 'svg'))))
    .map((path) => {
      const bytes = files.get(path) ?? new Uint8Array();
      if (bytes.length > room) return { path };
      room -= bytes.length;
      return /\.puml$/i.test(path)
        ? { path, text: textOf(bytes) }
        : { path, base64: Buffer.from(bytes).toString('base64') };
    });
}
