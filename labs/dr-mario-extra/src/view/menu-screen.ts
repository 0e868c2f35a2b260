import { write, type Graphics } from '#framework';
import { CANVAS, INK } from '../../../dr-mario-basic/src/view/look.ts';
import type { PiecePainter } from '../../../dr-mario-basic/src/view/piece-painter.ts';
import {
  drawHelp,
  drawLogo,
  drawVirusTrio,
} from '../../../dr-mario-basic/src/view/title-screen.ts';
import type { HighScores } from '../scores/high-scores.ts';
import { drawBackdrop } from './backdrop.ts';
import { drawScoreTable } from './score-table.ts';

const MIDDLE = CANVAS.width / 2;

const HELP = [
  ['← →', 'Move'],
  ['↑', 'Turn'],
  ['↓', 'Drop'],
  ['P', 'Pause'],
  ['Esc', 'Quit'],
] as const;

export function drawMenuScreen(g: Graphics, painter: PiecePainter, scores: HighScores): void {
  drawBackdrop(g);
  drawLogo(g, 26);
  drawRibbon(g);
  drawVirusTrio(g, painter, { x: MIDDLE, y: 206 }, 2.9);
  write(g, 'Line up four of a colour to clear the viruses.', { x: MIDDLE, y: 278 }, 17, INK.text);
  HELP.forEach(([key, action], index) => drawHelp(g, key, action, { x: 20, y: 324 + index * 37 }));
  drawScoreTable(g, scores, { x: 176, y: 308 }, 224);
  write(g, 'Press Enter to start', { x: MIDDLE, y: 520 }, 22, INK.gold);
  write(g, 'Two players: T to take turns, V for versus', { x: MIDDLE, y: 552 }, 17, INK.text);
}

function drawRibbon(g: Graphics): void {
  g.push();
  g.translate(MIDDLE + 108, 118);
  g.rotate(-0.12);
  g.fill(INK.gold);
  g.rect(-60, -17, 120, 34, 17);
  write(g, 'EXTRA', { x: 0, y: 1 }, 22, INK.deep);
  g.pop();
}
