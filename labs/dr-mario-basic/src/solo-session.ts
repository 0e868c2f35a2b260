import type { Control, Graphics, Input } from '#framework';
import { KEYS, type Snapshot } from '../contract.ts';
import { Joystick, type SteeringKeys } from './pill/joystick.ts';
import type { Play } from './play/play.ts';
import type { Session } from './session.ts';
import { CANVAS } from './view/look.ts';
import type { PlayView } from './view/play-view.ts';

/** One player, one bottle, one life. */
export class SoloSession implements Session {
  readonly size = CANVAS;
  private readonly joystick: Joystick;

  constructor(
    protected readonly play: Play,
    protected readonly view: PlayView,
    keys: SteeringKeys = KEYS,
  ) {
    this.joystick = new Joystick(keys, play.steerable);
  }

  get finished(): boolean {
    return this.play.lost;
  }

  get outcome(): string {
    return `You reached level ${this.play.level}.`;
  }

  handle(input: Input): void {
    this.joystick.handle(input);
  }

  tick(ms: number): void {
    this.play.tick(ms);
  }

  draw(g: Graphics): void {
    this.view.draw(g);
  }

  drawPill(g: Graphics): void {
    this.view.drawPill(g);
  }

  controls(): readonly Control[] {
    return this.joystick.buttons();
  }

  snapshot(): Omit<Snapshot, 'phase'> {
    return this.play.snapshot();
  }
}
