import { STEP_MS, type Input } from '#framework';
import { FixedSteps } from '../../../../framework/machinery/sketch/fixed-steps.ts';
import type { Position } from '../positions.ts';
import { isForBoth, type Order } from './orders.ts';

type Move = Position['moves'][number];

/** The one clock of both games. However late a frame hears an order, it hears it at the same step. */
export class Lockstep {
  private readonly steps = new FixedSteps();
  private elapsedMs = 0;
  private moves: readonly Move[] = [];
  running = true;

  constructor(private readonly frames: readonly HTMLIFrameElement[]) {
    window.addEventListener('message', ({ source, data }) => {
      const isOurs = frames.some(({ contentWindow }) => contentWindow === source);
      if (isOurs && isForBoth(data)) this.pass(data);
    });
    requestAnimationFrame((nowMs) => this.animate(nowMs));
  }

  /** Gives each frame a new game. */
  begin(seed: number, position?: Position): void {
    this.elapsedMs = 0;
    this.moves = position?.moves ?? [];
    this.running = true;
    this.order({ kind: 'begin', seed, setup: position?.setup });
  }

  private animate(nowMs: number): void {
    for (let due = this.steps.dueAt(nowMs); due > 0 && this.running; due--) this.step();
    requestAnimationFrame((nextMs) => this.animate(nextMs));
  }

  private step(): void {
    const due = this.moves.filter(({ atMs }) => atMs <= this.elapsedMs);
    const keys = due.flatMap((move) => ('key' in move ? [move.key] : []));
    this.moves = this.moves.filter((move) => !due.includes(move));
    this.elapsedMs += STEP_MS;

    for (const move of due) if ('button' in move) this.pass({ type: 'control', id: move.button });
    for (const key of keys) this.pass({ type: 'keyDown', key, repeat: false });
    this.order({ kind: 'step' });
    for (const key of keys) this.pass({ type: 'keyUp', key, repeat: false });
  }

  private pass(input: Input): void {
    this.order({ kind: 'input', input });
  }

  private order(order: Order): void {
    for (const frame of this.frames) frame.contentWindow?.postMessage(order, '*');
  }
}
