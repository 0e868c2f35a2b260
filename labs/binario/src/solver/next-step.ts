import type { Puzzle, Step } from '../../contract.ts';
import type { Lane } from './lane.ts';
import type { Technique } from './techniques/technique.ts';
import { techniquesUpTo } from './techniques/techniques-up-to.ts';
import { Worksheet } from './worksheet.ts';

export function nextStep(puzzle: Puzzle): Step | null {
  // A step is easiest to see, and soonest found, in a line that has few blanks.
  const lanes = new Worksheet(puzzle).lanes.toSorted((a, b) => a.blankCount - b.blankCount);
  for (const technique of techniquesUpTo('hard')) {
    for (const lane of lanes) {
      const step = technique.appliesTo(lane) && stepAlong(lane, technique);
      if (step) return step;
    }
  }
  return null;
}

function stepAlong(lane: Lane, technique: Technique): Step | undefined {
  const { bits } = lane;
  const banned = technique.bans(lane);
  const blank = bits.first(bits.both(banned, lane.blanks));
  // A line that can't be finished bans everything, which is no reason to give a player.
  if (bits.isEmpty(blank) || banned === bits.all) return undefined;

  const { position, mark } = lane.opposite.firstMove(blank);
  return { position, mark, direction: lane.direction, ...technique.explain(lane, blank) };
}
