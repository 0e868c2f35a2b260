import { STEP_MS } from '../../game/game.ts';

/** A longer gap means a hidden tab or a breakpoint. The game carries on from where it was. */
const MAX_GAP_MS = 200;

/** Turns the uneven times of frames into whole steps, at any refresh rate. */
export class FixedSteps {
  private lastMs?: number;
  // Half a step in hand keeps a 60 Hz screen's jitter from giving no step and then two.
  private owedMs = STEP_MS / 2;

  /** How many steps are due by this time. */
  dueAt(nowMs: number): number {
    const gapMs = nowMs - (this.lastMs ?? nowMs);
    this.lastMs = nowMs;
    if (gapMs > MAX_GAP_MS) return 0;
    this.owedMs += gapMs;
    const steps = Math.floor(this.owedMs / STEP_MS);
    this.owedMs -= steps * STEP_MS;
    return steps;
  }
}
