import { isDeepStrictEqual } from 'node:util';
import { DEFAULT_SEED } from '../../project/seed.ts';
import type { Lab } from '../../project/lab.ts';
import { comparisonPage } from './comparison-page.ts';
import { ownPair } from './pair.ts';
import { positionsOf } from './positions.ts';
import { scorePair } from './score-table.ts';

let queue: Promise<unknown> = Promise.resolve();
let latest: { inputs: unknown; page: string } | undefined;

/** The page for a project's own pair. It takes seconds to make, so it is kept until the code changes. */
export function sitePage(lab: Lab, showsSource: boolean): Promise<string> {
  // A thread can grade only one submission at a time, and two tabs may ask at once.
  const page = queue.then(async () => {
    const pair = ownPair(lab);
    const inputs = [pair, positionsOf(lab), showsSource];
    if (!latest || !isDeepStrictEqual(latest.inputs, inputs)) {
      const table = await scorePair(pair, DEFAULT_SEED);
      latest = { inputs, page: await comparisonPage(pair, table, { showsSource, home: '../' }) };
    }
    return latest.page;
  });
  queue = page.catch(() => {});
  return page;
}
