import { assetsOf } from '../../grader/canvas/assets.ts';
import { checkDiagram } from '../../grader/grading/diagram-check.ts';
import { readmeIn } from '../../grader/grading/penalties.ts';
import type { ShownLine } from '../../grader/grading/results.ts';
import { diagramsIn } from '../../grader/grading/submitted-diagrams.ts';
import type { Playable } from '../../grader/pages/game-frame.ts';
import { dataIn, offlinePage } from '../../grader/node/offline-page.ts';
import { CODE, PLANTUML, type Files } from '../../grader/submissions/files.ts';
import type { Lab } from '../../project/lab.ts';
import { classesAmong, nodesIn, parseCode, spanOf } from '../../project/syntax.ts';
import { textOf } from '../../project/text.ts';
import type { Outcome } from '../results/outcome.ts';
import { writablePath } from './file-names.ts';
import {
  FRAME,
  withGrade,
  type BrokenLine,
  type Exhibit,
  type Exhibits,
  type ReviewData,
  type ShownClass,
} from './report-data.ts';
import { reportOf, reportText } from './student-report.ts';

const MAX_README_LENGTH = 50_000;
const MAX_DIAGRAM_BYTES = 10 * 1024 * 1024;

/** One student's work on one lab. */
export interface Work {
  readonly lab: Lab;
  readonly files: Files;
  /** The automatic results, with their replays. */
  readonly lines: readonly ShownLine[];
  readonly broken?: readonly BrokenLine[];
  readonly game?: Playable | string;
}

/** The report that a student may be sent, and the instructor's page about them. */
export function pagePaths({ file }: Pick<Outcome, 'file'>): { report: string; review: string } {
  return { report: `reports/${file}.html`, review: `review/${file}.html` };
}

export function studentPages(
  outcome: Outcome,
  works: readonly Work[],
): Promise<Map<string, string>> {
  const exhibits = works.map((work) => ({
    lab: work.lab.id,
    title: work.lab.title,
    lines: work.lines,
    readme: readmeOf(work),
    sources: codeOf(work),
    diagrams: diagramsOf(work),
    diagramSummary: checkDiagram(work.lab, work.files).summary,
    game: gameOf(work),
    broken: work.broken,
  }));
  return pagesOf(reviewOf(outcome, exhibits));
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
  const scripts = 'classroom/instructor/reports/pages';
  const [paths, report] = [pagePaths(review), reportOf(review)];
  const withoutScript = reportText(report);
  return new Map([
    [
      paths.report,
      await offlinePage({ title, script: `${scripts}/report.ts`, data: report, withoutScript }),
    ],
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

/** A student's code, for sources/. An extra build carries a copy of the basic code: the basic zip's wins. */
export function sourcesOf(works: readonly Pick<Work, 'files'>[]): Map<string, Uint8Array> {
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

function gameOf({ lab, files, game }: Work): Work['game'] {
  const hasAssets = typeof game === 'object' && game.assets?.length > 0;
  return hasAssets ? { ...game, assets: assetsOf(lab, files) } : game;
}

function readmeOf({ lab, files }: Work): string | undefined {
  const readme = readmeIn(lab, files);
  const isLong = readme !== undefined && readme.length > MAX_README_LENGTH;
  return isLong ? `${readme.slice(0, MAX_README_LENGTH)}\n(The rest is left out.)` : readme;
}

function codeIn(files: Files): [string, Uint8Array][] {
  return [...files].filter(([path]) => CODE.test(path)).toSorted(([a], [b]) => (a < b ? -1 : 1));
}

function codeOf({ files, lines }: Work): Exhibit[] {
  const isAsked = lines.some(({ failures }) =>
    failures.some(({ kind }) => kind === 'evidence' || kind === 'shape'),
  );
  return codeIn(files).map(([path, bytes]) => {
    const text = textOf(bytes);
    return { path, text, classes: isAsked ? classesIn(text, path) : undefined };
  });
}

function classesIn(text: string, path: string): ShownClass[] {
  return classesAmong(nodesIn(parseCode(text, path))).flatMap(({ name, node }): ShownClass[] => {
    if (!name || !node.loc) return [];
    const heading = `${name} ${text.slice(spanOf(node.id ?? node)[0], spanOf(node.body)[0])}`;
    return [{ name, span: [node.loc.start.line, node.loc.end.line], heading }];
  });
}

function diagramsOf({ lab, files }: Work): Exhibit[] {
  let room = MAX_DIAGRAM_BYTES;
  return diagramsIn(lab, files)
    .filter((path) => !(path.endsWith('.puml') && files.has(path.replace(/puml$/, 'svg'))))
    .map((path) => {
      const bytes = files.get(path) ?? new Uint8Array();
      if (bytes.length > room) return { path };
      room -= bytes.length;
      if (PLANTUML.test(path)) return { path, text: textOf(bytes) };
      const source = path.endsWith('.svg') ? files.get(path.replace(/svg$/, 'puml')) : undefined;
      const plantUml = source && source.length <= room ? textOf(source) : undefined;
      room -= plantUml?.length ?? 0;
      return { path, base64: Buffer.from(bytes).toString('base64'), plantUml };
    });
}
