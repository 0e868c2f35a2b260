import type { Position } from '#framework';
import { BLANK, HOLE, type Breach } from '../../contract.ts';
import type { Path } from './path.ts';
import type { Rule } from './rule.ts';

/** No two finished lines read the same. */
export class UniqueRule implements Rule {
  breaches(paths: readonly Path[]): Breach[] {
    const firstSeen = new Map<string, Position[]>();
    const breaches: Breach[] = [];
    for (const path of paths) {
      const cells = [...path.positions()].filter((position) => path.cellAt(position) !== HOLE);
      const text = cells.map((position) => path.cellAt(position)).join('');
      if (text === '' || text.includes(BLANK)) continue;

      const twin = firstSeen.get(text);
      if (twin) {
        breaches.push({ rule: 'unique', direction: path.direction, cells: [...twin, ...cells] });
      } else firstSeen.set(text, cells);
    }
    return breaches;
  }
}
