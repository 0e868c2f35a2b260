import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

/** Where Debian's sgt-puzzles puts Simon Tatham's Unruly. */
const UNRULY = '/usr/games/sgt-unruly';

export const NO_UNRULY = existsSync(UNRULY)
  ? undefined
  : `${UNRULY} is missing: install sgt-puzzles.`;

/** Ids of normal puzzles. The seed makes a run repeat. */
export function unrulyIds(side, count, seed) {
  const { stdout, status } = spawnSync(
    UNRULY,
    ['--generate', String(count), `${side}x${side}dn#${seed}`],
    { encoding: 'utf8', maxBuffer: 2 ** 26 },
  );
  if (status !== 0) throw new Error(NO_UNRULY ?? `Unruly ended with status ${status}.`);
  return stdout.trim().split('\n');
}

export function unrulySolves(id) {
  return spawnSync(UNRULY, ['--generate', '1', '--test-solve', id]).status === 0;
}
