import type { Control, Graphics, Input } from '#framework';
import { CANVAS, PLAN, type CraneGame, type Snapshot } from '../contract.ts';
import { Floor } from '../given/floor.ts';
import { Tower } from '../given/tower.ts';
import { Lever } from './lever.ts';

export class Crane implements CraneGame {
  readonly size = CANVAS;
  private readonly tower = new Tower();
  private readonly lever = new Lever();
  private section = 0;
  private storey = 0;
  private phase = 'swinging';
  private floor = this.hangFloor();

  handle(input: Input): void {
    this.lever.handle(input);
  }

  tick(ms: number): void {
    if (this.phase === 'swinging') {
      this.floor.swing(ms);
      if (this.floor.isDropped) {
        this.lever.load = undefined;
        this.phase = 'falling';
      }
    } else if (this.phase === 'falling') {
      this.floor.fall(ms);
      if (!this.tower.isReachedBy(this.floor)) return;
      const stands = this.tower.add(this.floor);
      if (stands && this.section < PLAN.length) {
        this.floor = this.hangFloor();
        this.phase = 'swinging';
      } else {
        this.phase = 'over';
      }
    }
  }

  draw(g: Graphics): void {
    this.tower.draw(g);
    if (this.phase === 'over') this.tower.drawResult(g);
    else this.floor.draw(g);
  }

  controls(): readonly Control[] {
    return [];
  }

  snapshot(): Snapshot {
    return { phase: this.phase, floors: this.tower.widths };
  }

  private hangFloor(): Floor {
    const section = PLAN[this.section];
    if (section === undefined) throw new Error('The plan has no more floors.');
    this.storey += 1;
    if (this.storey === section.storeys) {
      this.section += 1;
      this.storey = 0;
    }
    const floor = new Floor(section.width);
    this.lever.load = floor;
    return floor;
  }
}

// A skeleton for "Make each phase a State". Hook and Widths stand for your proxy and iterator.
//
//   export class Site {
//     readonly hook = new Hook();
//     tower = new Tower();
//     widths = new Widths();
//   }
//
//   export abstract class Phase extends State<Phase> {
//     constructor(protected readonly site: Site) {
//       super();
//     }
//   }
//
// Crane makes one Site, and gives it to the first state. A state uses `this.site.tower`, and
// hands the site on: `this.changeTo(new Falling(this.site, this.floor))`.
