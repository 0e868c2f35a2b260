import type { Graphics } from '#framework';
import type { Floor } from '../given/floor.ts';
import { Over } from './over.ts';
import { Phase } from './phase.ts';
import type { Site } from './site.ts';
import { Swinging } from './swinging.ts';

export class Falling extends Phase {
  readonly name = 'falling';

  constructor(
    site: Site,
    private readonly floor: Floor,
  ) {
    super(site);
  }

  override tick(ms: number): void {
    const { tower, widths } = this.site;
    this.floor.fall(ms);
    if (!tower.isReachedBy(this.floor)) return;
    const stands = tower.add(this.floor);
    if (stands && widths.hasNext()) this.changeTo(new Swinging(this.site));
    else this.changeTo(new Over(this.site));
  }

  override draw(g: Graphics): void {
    this.floor.draw(g);
  }
}
