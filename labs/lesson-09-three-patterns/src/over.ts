import { isControl, type Control, type Graphics, type Input } from '#framework';
import { AGAIN } from '../contract.ts';
import { Phase } from './phase.ts';
import { Swinging } from './swinging.ts';

export class Over extends Phase {
  readonly name = 'over';

  override handle(input: Input): void {
    if (!isControl(input, AGAIN.id)) return;
    this.site.clear();
    this.changeTo(new Swinging(this.site));
  }

  override draw(g: Graphics): void {
    this.site.tower.drawResult(g);
  }

  override controls(): readonly Control[] {
    return [AGAIN];
  }
}
