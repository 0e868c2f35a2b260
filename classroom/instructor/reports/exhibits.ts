// What a review page shows of the work itself.
import { assetsOf } from '../../grader/canvas/assets.ts';
import { checkDiagram } from '../../grader/grading/diagram-check.ts';
import { sourcesInNotes } from '../../grader/grading/diagram-sources.ts';
import { readmeIn } from '../../grader/grading/penalties.ts';
import type { ShownLine } from '../../grader/grading/results.ts';
import { diagramsIn, notesIn } from '../../grader/grading/submitted-diagrams.ts';
import type { Playable } from '../../grader/pages/game-frame.ts';
import { CODE, PLANTUML, type Files } from '../../grader/submissions/files.ts';
import type { Lab } from '../../project/lab.ts';
import { classesAmong, nodesIn, parseCode, spanOf } from '../../project/syntax.ts';
import { textOf } from '../../project/text.ts';
import { writablePath } from './file-names.ts';
import type { BrokenLine, Exhibit, Exhibits, ShownClass } from './report-data.ts';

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
  /** If the grader's thread has found them already. */
  readonly diagrams?: FoundDiagrams;
}

/** Which files may be diagrams, and how their names agree with the code. */
export interface FoundDiagrams {
  readonly paths: readonly string[];
  readonly summary: string;
}

export function findDiagrams(lab: Lab, files: Files): FoundDiagrams {
  return { paths: diagramsIn(lab, files), summary: checkDiagram(lab, files).summary };
}

export function exhibitsOf(work: Work): Exhibits {
  const { lab, files, lines, broken, diagrams = findDiagrams(lab, files) } = work;
  return {
    lab: lab.id,
    title: lab.title,
    lines,
    readme: readmeOf(work),
    sources: codeOf(work),
    diagrams: diagramsOf(files, diagrams.paths),
    notes: notesIn(lab, files).filter(({ text }) => sourcesInNotes(text).length > 0),
    diagramSummary: diagrams.summary,
    game: gameOf(work),
    broken,
  };
}

/** The files again, as far as the exhibits have them. */
export function filesOf({ lab, sources, diagrams, notes = [], game }: Exhibits): Files {
  const assets = (typeof game === 'object' ? (game.assets ?? []) : []).map(
    ({ name, url }): Exhibit => ({ path: `${lab}/${name}`, base64: url.replace(/^[^,]*,/, '') }),
  );
  const behind = diagrams.flatMap(({ path, plantUml }): Exhibit[] =>
    plantUml === undefined ? [] : [{ path: path.replace(/svg$/, 'puml'), text: plantUml }],
  );
  return new Map(
    [...sources, ...diagrams, ...behind, ...notes, ...assets].map(({ path, text, base64 = '' }) => [
      path,
      text === undefined ? Buffer.from(base64, 'base64') : Buffer.from(text),
    ]),
  );
}

/** A student's code, for sources/. An extra build carries a copy of the basic code: the basic zip's wins. */
export function sourcesOf(works: readonly Pick<Work, 'files'>[]): Map<string, Uint8Array> {
  const code = works.toReversed().flatMap(({ files }) => codeIn(files));
  return new Map(code.map(([path, bytes]) => [writablePath(path), bytes]));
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

function diagramsOf(files: Files, paths: readonly string[]): Exhibit[] {
  let room = MAX_DIAGRAM_BYTES;
  return paths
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
