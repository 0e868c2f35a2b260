import { transform } from 'esbuild';
import { isWholePage, playableOf, type Playable } from '../../grader/pages/game-frame.ts';
import { offlinePage } from '../../grader/node/offline-page.ts';
import { changeDiagram, type ChangeDiagram } from './change-diagram.ts';
import { designDiff } from './design-diff.ts';
import { designOf } from './design.ts';
import type { Build, Pair, Side } from './pair.ts';
import { positionsOf, type Position } from './positions.ts';
import type { ScoreTable } from './score-table.ts';
import { sourceDiff, type FileChange } from './source-diff.ts';

const MADE_BY = 'arcade compare';

/** All that the page shows. */
export interface Comparison {
  readonly madeBy: typeof MADE_BY;
  readonly title: string;
  /** The gallery's address, if the page is part of the site. */
  readonly home?: string;
  /** A string in place of a game says why there is none. */
  readonly builds: Readonly<Record<Side, { name: string; game: Playable | string }>>;
  readonly frameDocument: string;
  readonly positions: readonly Position[];
  readonly table: ScoreTable;
  /** Missing, like the files, if a build has nothing to run: all its classes would seem gone. */
  readonly diagram?: ChangeDiagram;
  readonly files?: readonly FileChange[];
}

export async function comparisonPage(
  pair: Pair,
  table: ScoreTable,
  { showsSource, home }: { showsSource: boolean; home?: string },
): Promise<string> {
  const { basic, extra } = pair;
  const builds = table.rubrics.flatMap((rubric) => [rubric.basic, rubric.extra]);
  const isWhole = builds.every(({ status }) => status !== 'ungradable');
  const designs = isWhole ? ([designOf(basic), designOf(extra)] as const) : undefined;
  const title = `${basic.lab.title} beside ${extra.lab.title}`;
  const data: Comparison = {
    madeBy: MADE_BY,
    title,
    home,
    builds: {
      basic: { name: basic.name, game: await gameOf(basic, showsSource) },
      extra: { name: extra.name, game: await gameOf(extra, showsSource) },
    },
    frameDocument: await offlinePage({
      title: 'Game',
      script: 'classroom/site/compare/page/frame.ts',
      data: null,
    }),
    positions: positionsOf(extra.lab),
    table,
    diagram: designs && (await changeDiagram(designDiff(...designs))),
    files: designs && showsSource ? sourceDiff(...designs) : undefined,
  };
  return offlinePage({ title, script: 'classroom/site/compare/page/main.ts', data });
}

export function isComparisonPage(html: string): boolean {
  return html.includes(`{"madeBy":"${MADE_BY}"`);
}

/** The grader's bundle reads like the source, so a page without source gets it minified. */
async function gameOf(
  { lab, files, cause }: Build,
  showsSource: boolean,
): Promise<Playable | string> {
  if (isWholePage(lab)) {
    return "This lab is a page of its own, so two builds of it can't run in step.";
  }
  const game = cause ?? (await playableOf(lab, files));
  if (showsSource || typeof game === 'string') return game;
  return { ...game, code: (await transform(game.code, { minify: true, target: 'es2023' })).code };
}
