import * as z from 'zod/mini';
import { BaseProxy } from '#framework';
import {
  HINT_GEMS,
  type Attempt,
  type Breach,
  type Campaign,
  type Offer,
  type Progress,
  type Progression,
  type Puzzle,
  type PuzzleRequest,
  type Rank,
  type Receipt,
  type Shortfall,
  type Solution,
  type Summary,
  type Win,
} from '../../contract.ts';
import type { Faults } from './faults.ts';
import { GuardedAttempt } from './guarded-attempt.ts';
import { BREACHES, IDS, PROGRESS, RANK, REQUESTS, SHORTFALL, SUMMARY } from './shapes.ts';

/**
 * A protection proxy for the student's code. A part that is unwritten or broken is reported and
 * gets a harmless answer, so the rest of the game can be played, and no save comes to harm.
 */
export class GuardedSolution extends BaseProxy<Solution> implements Progression {
  constructor(
    solution: Solution,
    private readonly faults: Faults,
  ) {
    super(solution);
  }

  findBreaches(puzzle: Puzzle): Breach[] {
    return this.ask('findBreaches', BREACHES, puzzle) ?? [];
  }

  isSolved(puzzle: Puzzle): boolean {
    return this.ask('isSolved', z.boolean(), puzzle) ?? false;
  }

  startAttempt(puzzle: Puzzle): GuardedAttempt {
    const attempt = this.ask('startAttempt', z.custom<Attempt>(Boolean), puzzle);
    return new GuardedAttempt(attempt, puzzle.board, this.faults);
  }

  dailyRequests(date: string): PuzzleRequest[] {
    return this.ask('dailyRequests', REQUESTS, date) ?? [];
  }

  rankOf(experience: number): Rank {
    return this.ask('rankOf', RANK, experience) ?? { level: 1, gained: 0, span: 1 };
  }

  summarise(progress: Progress, campaign: Campaign): Summary {
    return this.ask('summarise', SUMMARY, progress, campaign) ?? { percent: 0, totalMs: 0 };
  }

  openPuzzles(progress: Progress, campaign: Campaign): string[] {
    return this.ask('openPuzzles', IDS, progress, campaign) ?? [...campaign];
  }

  nextPuzzle(progress: Progress, campaign: Campaign, id: string): string | null {
    return this.ask('nextPuzzle', z.nullable(z.string()), progress, campaign, id) ?? null;
  }

  shortfall(progress: Progress, offer: Offer): Shortfall {
    return this.ask('shortfall', SHORTFALL, progress, offer) ?? { gems: 0, levels: 0 };
  }

  recordWin(progress: Progress, win: Win): Progress {
    return this.change('recordWin', 0, progress, win);
  }

  unlock(progress: Progress, offer: Offer): Progress {
    const after = this.change('unlock', offer.gems, progress, offer);
    return after.unlocked.includes(offer.id) && !progress.unlocked.includes(offer.id)
      ? after
      : progress;
  }

  payForHint(progress: Progress): Progress {
    return this.change('payForHint', HINT_GEMS, progress);
  }

  redeem(progress: Progress, receipt: Receipt): Progress {
    return this.change('redeem', 0, progress, receipt);
  }

  /** A change may cost its price in gems. It may take nothing else away. */
  private change(
    part: keyof Progression,
    price: number,
    before: Progress,
    detail?: object,
  ): Progress {
    const after = this.ask(part, PROGRESS, before, detail) ?? before;
    const keepsAll =
      after.gems >= before.gems - price &&
      after.experience >= before.experience &&
      Object.entries(before.bestMs).every(([id, ms]) => (after.bestMs[id] ?? Infinity) <= ms) &&
      before.unlocked.every((id) => after.unlocked.includes(id)) &&
      before.receipts.every((id) => after.receipts.includes(id));
    if (keepsAll) return after;
    this.faults.note(part, 'It lost some of the progress, so its result was not saved.');
    return before;
  }

  /** The student's code gets copies, which it can do no harm by changing. */
  private ask<Value>(
    part: keyof Solution,
    shape: z.ZodMiniType<Value>,
    ...values: unknown[]
  ): Value | undefined {
    return this.faults.check(part, shape, () =>
      Reflect.apply(this.subject[part], undefined, structuredClone(values)),
    );
  }
}
