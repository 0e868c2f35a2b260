import type { Random } from '#framework';
import { VIRUSES } from '../../contract.ts';
import { Bottle } from '../bottle/bottle.ts';
import { dealViruses } from '../bottle/deal-viruses.ts';
import { runsIn, type Run } from '../bottle/runs.ts';

export const MATCH_LENGTH = 4;
const VIRUSES_PER_LEVEL = 2;
const ROW_MS = 500;

/** How hard each level is, and what counts as a match. */
export class Rules {
  constructor(private readonly random: Random) {}

  deal(level: number): Bottle {
    return new Bottle(dealViruses(this.virusCount(level), this.random));
  }

  /** How long a pill stays in each row, in this level and after so many pills. */
  rowMs(_level: number, _pills: number): number {
    return ROW_MS;
  }

  /** Exactly four vanish: the first four of a longer run, and one of two runs that cross. */
  matchesIn(bottle: Bottle): Run[] {
    const matches: Run[] = [];
    for (const run of runsIn(bottle, MATCH_LENGTH)) {
      const four = run.slice(0, MATCH_LENGTH);
      const taken = matches.flat().map(({ piece }) => piece);
      if (!four.some(({ piece }) => taken.includes(piece))) matches.push(four);
    }
    return matches;
  }

  protected virusCount(level: number): number {
    return VIRUSES + VIRUSES_PER_LEVEL * (level - 1);
  }
}
