import { BLANK, type Breach, type Direction, type Puzzle, type Variant } from '../../contract.ts';
import { CountRule } from './count-rule.ts';
import { pathsOf } from './path.ts';
import type { Rule } from './rule.ts';
import { RunRule } from './run-rule.ts';
import { UniqueRule } from './unique-rule.ts';

const DIRECTIONS: readonly Direction[] = ['row', 'column', 'diagonal'];
const LONGEST_RUN = 2;
const LONGEST_DIAGONAL_RUN = 3;

export function findBreaches(puzzle: Puzzle): Breach[] {
  const paths = pathsOf(puzzle);
  return DIRECTIONS.flatMap((direction) => {
    const parallel = paths.filter((path) => path.direction === direction);
    return rulesFor(direction, puzzle.variants).flatMap((rule) => rule.breaches(parallel));
  });
}

export function isSolved(puzzle: Puzzle): boolean {
  return puzzle.board.every((row) => !row.includes(BLANK)) && findBreaches(puzzle).length === 0;
}

function rulesFor(direction: Direction, variants: readonly Variant[]): Rule[] {
  if (direction === 'diagonal') return [new RunRule(LONGEST_DIAGONAL_RUN)];
  const rules: Rule[] = [new RunRule(LONGEST_RUN), new CountRule()];
  return variants.includes('unique') ? [...rules, new UniqueRule()] : rules;
}
