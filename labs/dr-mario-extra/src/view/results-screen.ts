import { write, type Graphics, type Size } from '#framework';
import { INK } from '../../../dr-mario-basic/src/view/look.ts';
import type { PiecePainter } from '../../../dr-mario-basic/src/view/piece-painter.ts';
import { drawVirusTrio } from '../../../dr-mario-basic/src/view/title-screen.ts';
import type { HighScores } from '../scores/high-scores.ts';
import type { ExtraAdvice } from './extra-advice.ts';
import { drawScoreTable } from './score-table.ts';

const TABLE = { width: 300, height: 200 };

/** Dims the bottles, and says how the game went. */
export function drawResultsScreen(
  g: Graphics,
  canvas: Size,
  painter: PiecePainter,
  advice: ExtraAdvice,
  outcome: string,
  scores?: HighScores,
): void {
  const x = canvas.width / 2;
  const top = scores ? 60 : 60 + TABLE.height / 2;
  g.noStroke();
  g.fill(9, 10, 25, 238);
  g.rect(0, 0, canvas.width, canvas.height);
  drawVirusTrio(g, painter, { x, y: top + 30 }, 2.2);
  write(g, scores ? 'Game over' : outcome, { x, y: top + 112 }, 36, INK.gold);
  write(g, scores ? outcome : 'Rematch?', { x, y: top + 154 }, 17, INK.text);
  if (scores) drawScoreTable(g, scores, { x: x - TABLE.width / 2, y: top + 190 }, TABLE.width);
  const y = top + 210 + (scores ? TABLE.height : 0);
  write(g, advice.playAgain, { x, y }, 22, INK.gold);
  write(g, advice.menu, { x, y: y + 30 }, 17, INK.muted);
}
