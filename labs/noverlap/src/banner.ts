import { write, type Graphics } from '#framework';
import { CANVAS } from '../contract.ts';
import { faint, INK } from './look.ts';

/** Lays a heading with a line of advice across the canvas. */
export function drawBanner(g: Graphics, heading: string, advice: string): void {
  const [x, y] = [CANVAS.width / 2, CANVAS.height / 2];
  g.noStroke();
  g.fill(faint(INK.panel, 0.94));
  g.rect(0, y - 52, CANVAS.width, 104);
  write(g, heading, { x, y: y - 14 }, 34, INK.gold);
  write(g, advice, { x, y: y + 26 }, 17, INK.text);
}
