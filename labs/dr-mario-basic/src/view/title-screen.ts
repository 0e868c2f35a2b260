import { write, type Graphics, type Point } from '#framework';
import { COLOURS } from '../../contract.ts';
import { Virus } from '../bottle/virus.ts';
import type { Advice } from './advice.ts';
import { CANVAS, CELL_PX, INK, PIECE_INK } from './look.ts';
import type { PiecePainter } from './piece-painter.ts';

const MIDDLE = CANVAS.width / 2;

export function drawTitleScreen(g: Graphics, painter: PiecePainter, advice: Advice): void {
  g.background(INK.night);
  drawLogo(g);
  drawVirusTrio(g, painter, { x: MIDDLE, y: 196 }, 2.3);
  write(g, 'Line up four of a colour to clear the viruses.', { x: MIDDLE, y: 266 }, 17, INK.text);
  advice.help.forEach(([key, action], index) => {
    drawHelp(g, key, action, { x: MIDDLE - 104, y: 316 + index * 40 });
  });
  write(g, advice.start, { x: MIDDLE, y: 536 }, 22, INK.gold);
}

export function drawLogo(g: Graphics, top = 42): void {
  const [height, seam] = [88, MIDDLE - 42];
  const round = height / 2;
  g.noStroke();
  g.fill(PIECE_INK.red.body);
  g.rect(44, top, seam - 44, height, round, 0, 0, round);
  g.fill(PIECE_INK.blue.body);
  g.rect(seam, top, CANVAS.width - 44 - seam, height, 0, round, round, 0);
  g.fill(255, 90);
  g.rect(78, top + 9, CANVAS.width - 156, 6, 3);
  write(g, 'Dr.', { x: seam - 54, y: top + round + 4 }, 50, INK.deep);
  write(g, 'Mario', { x: seam + 96, y: top + round + 4 }, 50, INK.deep);
}

export function drawVirusTrio(
  g: Graphics,
  painter: PiecePainter,
  middle: Point,
  scale: number,
): void {
  COLOURS.forEach((colour, index) => {
    const x = middle.x + (index - 1) * 1.4 * CELL_PX * scale;
    painter.paint(g, new Virus(colour), { x, y: middle.y }, scale);
  });
}

/** A key cap with its left edge at `x`, and what the key does. */
export function drawHelp(g: Graphics, key: string, action: string, { x, y }: Point): void {
  g.fill(INK.panel);
  g.rect(x, y - 16, 72, 32, 8);
  write(g, key, { x: x + 36, y }, 17, INK.text);
  g.fill(INK.muted);
  g.textAlign(g.LEFT, g.CENTER);
  g.text(action, x + 84, y);
}
