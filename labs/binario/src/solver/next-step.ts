import { opposite, type Mark, type Puzzle, type Step } from '../../contract.ts';
import { NOWHERE } from './bits.ts';
import type { Line } from './line.ts';
import type { Technique } from './techniques/technique.ts';
import { techniquesUpTo } from './techniques/techniques-up-to.ts';
import { Worksheet } from './worksheet.ts';

export function nextStep(puzzle: Puzzle): Step | null {
  // A step is easiest to see, and soonest found, in a line that has few blanks.
  const lines = new Worksheet(puzzle).lines.toSorted((a, b) => a.blankCount - b.blankCount);
  for (const technique of techniquesUpTo('hard')) {
    for (const line of lines.filter((each) => technique.appliesTo(each))) {
      const step = stepAgainst('X', line, technique) ?? stepAgainst('O', line, technique);
      if (step) return step;
    }
  }
  return null;
}

/** The first blank from which the technique bans this mark takes the opposite one. */
function stepAgainst(mark: Mark, line: Line, technique: Technique): Step | undefined {
  const { bits, direction } = line;
  const banned = technique.bans(line, mark);
  const blank = bits.first(bits.both(banned, line.blanks));
  // A line that can't be finished bans everything, which is no reason to give a player.
  if (blank === NOWHERE || banned === bits.all) return undefined;

  const { position } = line.firstCell(blank);
  return { position, mark: opposite(mark), direction, ...technique.explain(line, mark, blank) };
}
