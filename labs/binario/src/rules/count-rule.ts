import { HOLE, MARKS, type Breach } from '../../contract.ts';
import type { Path } from './path.ts';
import type { Rule } from './rule.ts';

/** A line has as many X as O, so neither may take more than half of it. */
export class CountRule implements Rule {
  breaches(paths: readonly Path[]): Breach[] {
    return paths.flatMap((path) => {
      const positions = [...path.positions()].filter((position) => path.cellAt(position) !== HOLE);
      return MARKS.map((mark) => positions.filter((position) => path.cellAt(position) === mark))
        .filter((cells) => cells.length > positions.length / 2)
        .map((cells) => ({ rule: 'count', direction: path.direction, cells }));
    });
  }
}
