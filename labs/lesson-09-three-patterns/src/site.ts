import { Tower } from '../given/tower.ts';
import { Hook } from './hook.ts';
import { Widths } from './widths.ts';

/** What the phases share. */
export class Site {
  readonly hook = new Hook();
  tower = new Tower();
  widths = new Widths();

  clear(): void {
    this.tower = new Tower();
    this.widths = new Widths();
  }
}
