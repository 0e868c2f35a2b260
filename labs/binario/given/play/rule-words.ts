import { HOLE, type Breach, type Puzzle, type Variant } from '../../contract.ts';

export const VARIANT_RULES: Record<Variant, string> = {
  wrapped: 'Runs carry over the edges.',
  diagonals: 'Never four in a run on a diagonal.',
  unique: 'No two rows or columns are the same.',
};

export function rulesOf({ board, variants }: Puzzle): string {
  const hasHoles = board.some((row) => row.includes(HOLE));
  return [
    'Never three in a run. As many X as O in each line.',
    ...variants.map((variant) => VARIANT_RULES[variant]),
    ...(hasHoles ? ['A hole breaks a run, but not a count.'] : []),
  ].join(' ');
}

export function breachWords({ rule, direction }: Breach): string {
  if (rule === 'run') return `Too many equal marks stand together in a ${direction}.`;
  if (rule === 'count') return `More than half of a ${direction} has one mark.`;
  return `Two ${direction}s are the same.`;
}
