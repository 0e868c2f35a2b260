import type { Graphics } from '#framework';
import { Floor } from '../given/floor.ts';
import { Falling } from './falling.ts';
import { Phase } from './phase.ts';

export class Swinging extends Phase {
  readonly name = 'swinging';
  private readonly floor = new Floor(this.site.widths.next());

  override enter(): void {
    this.site.hook.setSubject(this.floor);
  }

  override exit(): void {
    this.site.hook.setSubject(undefined);
  }

  override tick(ms: number): void {
    this.floor.swing(ms);
    if (this.floor.isDropped) this.changeTo(new Falling(this.site, this.floor));
  }

  override draw(g: Graphics): void {
    this.floor.draw(g);
  }
}
