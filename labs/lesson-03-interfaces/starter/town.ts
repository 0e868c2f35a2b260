import type { Control, Drawable, Graphics, Input, Selectable } from '#framework';
import { CANVAS, LAMPS, PANES, type Snapshot, type TownGame } from '../contract.ts';
import { drawStreet } from '../given/art.ts';
import { Lamp } from './lamp.ts';
import { Pane } from './pane.ts';
import { Wind } from './wind.ts';

export class Town implements TownGame {
  readonly size = CANVAS;
  private readonly lamps = LAMPS.map((place) => new Lamp(place));
  private readonly panes = PANES.map((place) => new Pane(place));
  private readonly wind = new Wind();
  private wins = 0;

  handle(input: Input): void {
    if (input.type !== 'pointerDown' || this.dark === 0) return;
    for (const lamp of this.lamps) if (lamp.contains(input)) lamp.select();
    for (const pane of this.panes) if (pane.covers(input)) pane.switchOn();
    if (this.dark > 0) return;
    this.wins += 1;
    this.wind.strengthen();
  }

  tick(ms: number): void {
    this.wind.blow(ms);
    for (const lamp of this.lamps) if (this.wind.reaches(lamp.location)) lamp.deselect();
    for (const pane of this.panes) if (this.wind.reaches(pane.location)) pane.switchOff();
  }

  draw(g: Graphics): void {
    drawStreet(g, this.dark, this.wins);
    for (const lamp of this.lamps) lamp.draw(g);
    for (const pane of this.panes) pane.render(g);
    this.wind.paint(g);
  }

  controls(): Control[] {
    return [];
  }

  snapshot(): Snapshot {
    return { dark: this.dark, wins: this.wins };
  }

  private get dark(): number {
    const lamps = this.lamps.filter((lamp) => !lamp.selected);
    const panes = this.panes.filter((pane) => !pane.bright);
    return lamps.length + panes.length;
  }
}
