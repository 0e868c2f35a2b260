import { LEAST_UPPER_BOUND, originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import { withLoopGuard } from '../../grader/pages/loop-guard.ts';
import type { Playable } from '../../grader/pages/game-frame.ts';
import { forPage } from '../../grader/pages/page-code.ts';
import { Bundle } from '../../grader/sandbox/bundle.ts';
import { SOLUTION_FILE } from '../../grader/sandbox/protocol.ts';
import type { Files } from '../../grader/submissions/files.ts';
import type { Lab } from '../../project/lab-value.ts';
import { withPrivateFieldsShown } from '../../site/private-fields.ts';

/** Where a frame shares the page's thread, typing waits for this long on an endless loop. */
const LOOP_LIMIT_MS = 750;

export interface Game extends Playable {
  /** Where each line of the code comes from, like 'labs/noverlap/src/index.ts:3'. */
  readonly places: readonly (string | undefined)[];
}

/** A student's game for the frame beside the editor. Throws a `SolutionError` if it doesn't build. */
export async function gameOf(lab: Lab, files: Files): Promise<Game> {
  const bundle = await Bundle.of(lab, files);
  const { code, map } = await forPage(bundle.code, { sourcemap: true });
  const trace = new TraceMap(map);
  // The guards move columns, but no line.
  const places = code.split('\n').map((_, at) => {
    const needle = { line: at + 1, column: 0, bias: LEAST_UPPER_BOUND } as const;
    const { line, column } = originalPositionFor(trace, needle);
    return line ? bundle.placesIn(`${SOLUTION_FILE}:${line}:${column + 1}`)[0] : undefined;
  });
  const guarded = withLoopGuard(withPrivateFieldsShown(code), LOOP_LIMIT_MS);
  return { title: lab.title, code: guarded, assets: bundle.assets, places };
}
