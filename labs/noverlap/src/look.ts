import type { Graphics, Point } from '#framework';
import { CANVAS } from '../contract.ts';

export const INK = {
  night: '#14172f',
  panel: '#20244a',
  text: '#eef0ff',
  free: '#4fe0f0',
  crowded: '#ff7ad1',
  gold: '#ffd166',
} as const;

/** One of the inks above, see-through. */
export function faint(ink: string, opacity: number): string {
  const alpha = Math.round(255 * opacity).toString(16);
  return ink + alpha.padStart(2, '0');
}

/** Writes centred text. Large text is bold. */
export function write(g: Graphics, words: string, at: Point, size: number, ink: string): void {
  g.noStroke();
  g.fill(ink);
  g.textSize(size);
  g.textStyle(size >= 20 ? g.BOLD : g.NORMAL);
  g.textAlign(g.CENTER, g.CENTER);
  g.text(words, at.x, at.y);
}

/** A heading and a line of advice, in a band across the canvas. */
export function drawBand(g: Graphics, y: number, heading: string, advice: string): void {
  const x = CANVAS.width / 2;
  g.noStroke();
  g.fill(faint(INK.panel, 0.94));
  g.rect(0, y - 52, CANVAS.width, 104);
  write(g, heading, { x, y: y - 14 }, 34, INK.gold);
  write(g, advice, { x, y: y + 26 }, 17, INK.text);
}
