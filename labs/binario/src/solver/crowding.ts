import type { Places } from './bits.ts';
import type { Lane } from './lane.ts';
import type { Worksheet } from './worksheet.ts';

/** A longer line can be filled in more ways than any board has lines. */
const LONGEST_SCARCE = 8;

/**
 * Says so if the unique rule asks for more different lines of some length than there are. A search
 * would find that out only by trying the lines in every order.
 */
export function crowding(sheet: Worksheet): string | undefined {
  const counted = new Set<Lane>();
  for (const lane of sheet.lanes) {
    const { length } = lane.moves;
    if (length > LONGEST_SCARCE || lane.rivals.length === 0 || counted.has(lane)) continue;
    const group = [lane, ...lane.rivals];
    for (const each of group) counted.add(each).add(each.opposite);
    const ways = new Set(group.flatMap(waysToFill)).size;
    if (ways < group.length) {
      return `it needs ${group.length} different ${lane.direction}s of ${length} cells, and there are only ${ways}`;
    }
  }
  return undefined;
}

function waysToFill(lane: Lane): Places[] {
  const { bits } = lane;
  return bits.everySet().filter((marks) => lane.allows(marks) && lane.allows(bits.outside(marks)));
}
