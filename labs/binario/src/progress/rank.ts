import type { Rank } from '../../contract.ts';

/** Each level takes this much more experience than the one before it. */
const SPAN_PER_LEVEL = 25;

export function rankOf(experience: number): Rank {
  let level = 1;
  let gained = experience;
  while (gained >= spanOf(level)) {
    gained -= spanOf(level);
    level++;
  }
  return { level, gained, span: spanOf(level) };
}

function spanOf(level: number): number {
  return SPAN_PER_LEVEL * level;
}
