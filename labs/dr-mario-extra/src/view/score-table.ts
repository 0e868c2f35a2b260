import { write, type Graphics, type Point } from '#framework';
import { INK } from '../../../dr-mario-basic/src/view/look.ts';
import { PLACES, type HighScores } from '../scores/high-scores.ts';

const ROW_PX = 28;
const MARGIN_PX = 12;

/** The high scores on a card, with its top left corner `at`. An arrow marks the entry that was just made. */
export function drawScoreTable(g: Graphics, scores: HighScores, at: Point, width: number): void {
  const { x, y } = at;
  g.noStroke();
  g.fill(INK.panel);
  g.rect(x, y, width, (PLACES + 1) * ROW_PX + MARGIN_PX, 12);
  write(g, 'HIGH SCORES', { x: x + width / 2, y: y + 20 }, 14, INK.muted);

  for (let place = 1; place <= PLACES; place++) {
    const entry = scores.entries[place - 1];
    const isLatest = entry !== undefined && entry === scores.latest;
    const middle = y + 20 + place * ROW_PX;
    const ink = isLatest ? INK.gold : entry ? INK.text : INK.muted;
    write(g, isLatest ? '►' : String(place), { x: x + MARGIN_PX + 4, y: middle }, 15, ink);
    g.textAlign(g.LEFT, g.CENTER);
    g.text(entry?.name ?? '· · ·', x + MARGIN_PX + 18, middle);
    g.textAlign(g.RIGHT, g.CENTER);
    if (entry) g.text(entry.score, x + width - MARGIN_PX, middle);
  }
}
