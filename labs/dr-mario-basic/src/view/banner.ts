import { write, type Graphics, type Size } from '#framework';
import { INK } from './look.ts';

/** Dims the canvas, and lays a heading with a line of advice across it. */
export function drawBanner(g: Graphics, canvas: Size, heading: string, advice: string): void {
  const [x, y] = [canvas.width / 2, canvas.height / 2];
  g.noStroke();
  g.fill(9, 10, 25, 150);
  g.rect(0, 0, canvas.width, canvas.height);
  g.fill(INK.panel);
  g.rect(0, y - 62, canvas.width, 124);
  write(g, heading, { x, y: y - 16 }, 36, INK.gold);
  write(g, advice, { x, y: y + 28 }, 17, INK.text);
}
