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
import type { ExtraAdvice } from './extra-advice.ts';
import { drawScoreTable } from './score-table.ts';

const MIDDLE = CANVAS.width / 2;

export function drawMenuScreen(
  g: Graphics,
  painter: PiecePainter,
  scores: HighScores,
  advice: ExtraAdvice,
): void {
  drawBackdrop(g);
  drawLogo(g, 26);
  drawRibbon(g);
  drawVirusTrio(g, painter, { x: MIDDLE, y: 206 }, 2.9);
  write(g, 'Line up four of a colour to clear the viruses.', { x: MIDDLE, y: 278 }, 17, INK.text);
  advice.help.forEach(([key, action], index) =>
    drawHelp(g, key, action, { x: 20, y: 324 + index * 37 }),
  );
  drawScoreTable(g, scores, { x: 176, y: 308 }, 224);
  write(g, advice.start, { x: MIDDLE, y: 520 }, 22, INK.gold);
  write(g, advice.twoPlayers, { x: MIDDLE, y: 552 }, 17, INK.text);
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
