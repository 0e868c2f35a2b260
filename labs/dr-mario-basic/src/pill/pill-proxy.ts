import { BaseProxy } from '#framework';
import type { Direction } from '../bottle/direction.ts';
import type { Pill } from './pill.ts';
import type { Steerable } from './steerable.ts';

/**
 * Stands for whichever pill is falling. The joystick is wired to it once, and never learns that
 * pills come and go. Between two pills, it lets the player's moves pass unheard.
 */
export class PillProxy extends BaseProxy<Pill> implements Steerable {
  move(direction: Direction): boolean {
    return this.hasSubject && this.subject.move(direction);
  }

  turn(): boolean {
    return this.hasSubject && this.subject.turn();
  }

  hurry(on: boolean): void {
    if (this.hasSubject) this.subject.hurry(on);
  }
}
