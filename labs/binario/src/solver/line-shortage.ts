import type { Places } from './bits.ts';
import type { Line } from './line.ts';
import type { Worksheet } from './worksheet.ts';

/** A longer line can be filled in more ways than any board has lines. */
const LONGEST_SCARCE = 8;

/**
 * Says so if the unique rule asks for more different lines of some length than there are. A search
 * would find that out only by trying the lines in every order.
 */
export function lineShortage(sheet: Worksheet): string | undefined {
  for (const line of sheet.lines) {
    const { length } = line.cells;
    const isFirstOfGroup = line.index < (line.rivals[0]?.index ?? 0);
    if (length > LONGEST_SCARCE || !isFirstOfGroup) continue;
    const group = [line, ...line.rivals];
    const ways = new Set(group.flatMap(waysToFill)).size;
    if (ways >= group.length) continue;
    return `it needs ${group.length} different ${line.direction}s of ${length} cells, and there are only ${ways}`;
  }
  return undefined;
}

function waysToFill(line: Line): Places[] {
  return line.bits.everySet().filter((xs) => line.allows(xs) && line.allows(line.bits.outside(xs)));
}
