import { write, type Graphics } from '#framework';
import { CANVAS } from '../contract.ts';
import { Bubble } from './bubble.ts';
import { INK } from './look.ts';

const MIDDLE = CANVAS.width / 2;

/** It shows the one rule by example. */
export function drawTitleScreen(g: Graphics): void {
  g.background(INK.night);
  write(g, 'Noverlap', { x: MIDDLE, y: 76 }, 58, INK.text);

  new Bubble({ x: 130, y: 216, radius: 56 }).draw(g);
  for (const disc of [
    { x: 324, y: 206, radius: 52 },
    { x: 386, y: 234, radius: 38 },
  ]) {
    Object.assign(new Bubble(disc), { crowded: true }).draw(g);
  }
  write(g, 'A free circle scores', { x: 130, y: 300 }, 18, INK.free);
  write(g, "Overlapping ones don't", { x: 348, y: 300 }, 18, INK.crowded);

  const rules = 'Pop circles to set the others free.\nThey score again in each of five rounds.';
  write(g, rules, { x: MIDDLE, y: 372 }, 19, INK.text);
  write(g, 'Click or tap to start', { x: MIDDLE, y: 438 }, 22, INK.gold);
  write(g, 'Keys: ← → choose, Space pops, P pauses', { x: MIDDLE, y: 472 }, 15, INK.text);
}
