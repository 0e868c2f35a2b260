import { write, type Drawable, type Graphics } from '#framework';
import { FLOOR_HEIGHT, type Floor } from './floor.ts';

const GROUND_Y = 372;

export class Tower implements Drawable {
  private readonly floors: Floor[] = [];

  get widths(): number[] {
    return this.floors.map(({ width }) => width);
  }

  isReachedBy(floor: Floor): boolean {
    return floor.bottom >= GROUND_Y - FLOOR_HEIGHT * this.floors.length;
  }

  /** Returns false, and leaves the floor out, if it would topple. */
  add(floor: Floor): boolean {
    const top = this.floors.at(-1);
    const stands = !top || Math.abs(floor.x - top.x) <= top.width / 2;
    if (stands) this.floors.push(floor);
    return stands;
  }

  /** With the city behind it. */
  draw(g: Graphics): void {
    g.background('#27335f');
    g.noStroke();
    g.fill('#1d264b');
    for (let block = 0; block < 8; block++) g.rect(50 * block, 220 + ((block * 47) % 90), 46, 180);
    g.fill('#141a36');
    g.rect(0, GROUND_Y, 400, 28);
    g.fill('#ffd166');
    g.rect(0, 6, 400, 10);
    this.floors.forEach((floor, level) => floor.drawAt(g, GROUND_Y - FLOOR_HEIGHT * level));
  }

  drawResult(g: Graphics): void {
    write(g, `You built ${this.floors.length} of 6`, { x: 200, y: 80 }, 30, 'white');
  }
}
