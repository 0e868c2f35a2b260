import type { Breach, Puzzle, Variant } from '../../contract.ts';
import { crossesEdge } from '../formats/reason.ts';
import { hasHoles } from './playable.ts';

export const VARIANT_RULES: Record<Variant, string> = {
  wrapped: 'Runs carry over the edges.',
  diagonals: 'Never four in a run on a diagonal.',
  unique: 'No two rows or columns are the same.',
};

export function rulesOf({ board, variants }: Puzzle): string {
  return [
    'Never three in a run. As many X as O in each line.',
    ...variants.map((variant) => VARIANT_RULES[variant]),
    ...(hasHoles(board) ? ['A hole breaks a run, but not a count.'] : []),
  ].join(' ');
}

export function breachWords({ rule, direction, cells }: Breach): string {
  if (rule === 'count') return `More than half of a ${direction} has one mark.`;
  if (rule === 'unique') return `Two ${direction}s are the same.`;
  return crossesEdge(cells)
    ? `Too many equal marks meet over a ${direction}'s edge.`
    : `Too many equal marks stand together in a ${direction}.`;
}
