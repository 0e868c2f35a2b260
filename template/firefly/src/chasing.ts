import { Timer, type Graphics, type Input } from '#framework';
import { CATCHES_TO_WIN, HOP_MS } from '../contract.ts';
import { Phase } from './phase.ts';
import { Won } from './won.ts';

export class Chasing extends Phase {
  readonly name = 'chasing';
  readonly won = false;
  private readonly timer = new Timer(HOP_MS, () => this.firefly.hop());

  override handle(input: Input): void {
    const { firefly } = this;
    if (input.type !== 'pointerDown' || !firefly.contains(input)) return;
    firefly.catch();
    this.timer.restart();
    if (firefly.catches === CATCHES_TO_WIN) this.changeTo(new Won(firefly));
  }

  override tick(ms: number): void {
    this.timer.tick(ms);
  }

  override draw(g: Graphics): void {
    this.firefly.draw(g);
  }
}
