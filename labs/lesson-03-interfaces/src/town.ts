import type { Control, Drawable, Graphics, Input, Selectable } from '#framework';
import { CANVAS, type Snapshot, type TownGame } from '../contract.ts';
import { drawStreet } from '../given/art.ts';
import { Wind } from './wind.ts';

export class Town implements TownGame {
  readonly size = CANVAS;
  private readonly wind = new Wind();
  private wins = 0;

  constructor(private readonly lights: (Drawable & Selectable)[]) {}

  handle(input: Input): void {
    if (input.type !== 'pointerDown' || this.dark === 0) return;
    for (const light of this.lights) if (light.contains(input)) light.select();
    if (this.dark > 0) return;
    this.wins += 1;
    this.wind.strengthen();
  }

  tick(ms: number): void {
    this.wind.blow(ms);
    for (const light of this.lights) if (this.wind.reaches(light.location)) light.deselect();
  }

  draw(g: Graphics): void {
    drawStreet(g, this.dark, this.wins);
    for (const light of this.lights) light.draw(g);
    this.wind.draw(g);
  }

  controls(): Control[] {
    return [];
  }

  snapshot(): Snapshot {
    return { dark: this.dark, wins: this.wins };
  }

  private get dark(): number {
    return this.lights.filter((light) => !light.selected).length;
  }
}
