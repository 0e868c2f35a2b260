import { decodedMappings, TraceMap } from '@jridgewell/trace-mapping';
import { guardsIn, withLoopGuard } from '../../grader/pages/loop-guard.ts';
import type { Playable } from '../../grader/pages/game-frame.ts';
import { forPage } from '../../grader/pages/page-code.ts';
import { Bundle } from '../../grader/sandbox/bundle.ts';
import { SOLUTION_FILE } from '../../grader/sandbox/protocol.ts';
import type { Files } from '../../grader/submissions/files.ts';
import type { Lab } from '../../project/lab-value.ts';
import { withPrivateFieldsShown } from '../../site/private-fields.ts';

/** Where a frame shares the page's thread, typing waits for this long on an endless loop. */
const LOOP_LIMIT_MS = 750;

/** From this column on, a line of the code comes from a place like 'labs/noverlap/src/index.ts:3'. */
type Stretch = readonly [column: number, place: string];

export interface Game extends Playable {
  /** For each line of the code. The build joins the lines of a long expression, so it may have several. */
  readonly places: readonly (readonly Stretch[])[];
}

/** A student's game for the frame beside the editor. Throws a `SolutionError` if it doesn't build. */
export async function gameOf(lab: Lab, files: Files): Promise<Game> {
  const bundle = await Bundle.of(lab, files);
  const { code, map } = await forPage(bundle.code, { sourcemap: true });
  const mappings = decodedMappings(new TraceMap(map));
  const shown = withPrivateFieldsShown(code);
  const guards = guardsIn(shown);
  const addedBetween = (start: number, end: number): number =>
    guards.reduce((sum, [at, , text]) => (at >= start && at < end ? sum + text.length : sum), 0);

  // The guards move columns, but no line.
  let lineStart = 0;
  const places = shown.split('\n').map(({ length }, at) => {
    const stretches: Stretch[] = [];
    for (const [column, , line = 0, oldColumn = 0] of mappings[at] ?? []) {
      const [place] = bundle.placesIn(`${SOLUTION_FILE}:${line + 1}:${oldColumn + 1}`);
      if (!place || place === stretches.at(-1)?.[1]) continue;
      const isFirst = stretches.length === 0;
      stretches.push([isFirst ? 0 : column + addedBetween(lineStart, lineStart + column), place]);
    }
    lineStart += length + 1;
    return stretches;
  });
  const guarded = withLoopGuard(shown, LOOP_LIMIT_MS, guards);
  return { title: lab.title, code: guarded, assets: bundle.assets, places };
}
