import type { Control } from '#framework';
import type { Observer } from '../given/observer.ts';

export class Scoreboard implements Observer {
  private catches = 0;

  update(count: number): void {
    this.catches = count;
  }

  label(): Control {
    return { kind: 'label', id: 'catches', label: `Catches: ${this.catches}` };
  }
}
