import type { Graphics } from '#framework';
import { COLOURS } from '../../contract.ts';
import { Virus } from '../bottle/virus.ts';
import { CANVAS, INK, PIECE_INK, write } from './look.ts';
import type { PiecePainter } from './piece-painter.ts';

const MIDDLE = CANVAS.width / 2;

const HELP = [
  ['← →', 'Move the pill'],
  ['↑', 'Turn it'],
  ['↓', 'Drop it faster'],
  ['P', 'Pause'],
  ['Esc', 'Quit'],
] as const;

export function drawTitleScreen(g: Graphics, painter: PiecePainter): void {
  g.background(INK.night);
  drawLogo(g);
  COLOURS.forEach((colour, index) => {
    painter.paint(g, new Virus(colour), { x: MIDDLE + (index - 1) * 96, y: 196 }, 2.3);
  });
  write(g, 'Line up four of a colour to clear the viruses.', { x: MIDDLE, y: 266 }, 17, INK.text);
  HELP.forEach(([key, action], index) => drawHelp(g, key, action, 316 + index * 40));
  write(g, 'Press Enter to start', { x: MIDDLE, y: 536 }, 22, INK.gold);
}

function drawLogo(g: Graphics): void {
  const [top, height, seam] = [42, 88, MIDDLE - 42];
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

function drawHelp(g: Graphics, key: string, action: string, y: number): void {
  g.fill(INK.panel);
  g.rect(MIDDLE - 104, y - 16, 72, 32, 8);
  write(g, key, { x: MIDDLE - 68, y }, 17, INK.text);
  g.fill(INK.muted);
  g.textAlign(g.LEFT, g.CENTER);
  g.text(action, MIDDLE - 14, y);
}
