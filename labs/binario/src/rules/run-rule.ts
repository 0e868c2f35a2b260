import type { Position } from '#framework';
import { BLANK, HOLE, type Breach, type Cell } from '../../contract.ts';
import type { Path } from './path.ts';
import type { Rule } from './rule.ts';

interface Run {
  readonly cell: Cell;
  readonly positions: Position[];
}

/** Only so many equal marks may follow each other. */
export class RunRule implements Rule {
  constructor(private readonly longest: number) {}

  breaches(paths: readonly Path[]): Breach[] {
    return paths.flatMap((path) =>
      runsOf(path)
        .filter((run) => run.cell !== BLANK && run.cell !== HOLE)
        .filter((run) => run.positions.length > this.longest)
        .map((run) => ({ rule: 'run', direction: path.direction, cells: run.positions })),
    );
  }
}

/** Cuts a path wherever a cell differs from the one before it. */
function runsOf(path: Path): Run[] {
  const runs: Run[] = [];
  for (const position of path.positions()) {
    const cell = path.cellAt(position);
    const run = runs.at(-1);
    if (run?.cell === cell) run.positions.push(position);
    else runs.push({ cell, positions: [position] });
  }

  const [first, last] = [runs[0], runs.at(-1)];
  if (path.wraps && first && last && first !== last && first.cell === last.cell) {
    last.positions.push(...first.positions);
    runs.shift();
  }
  return runs;
}
