import { write, type Graphics, type Point } from '#framework';

export function drawCrypt(g: Graphics, player: Point, candle: Point, score: number): void {
  g.background('#17142b');
  g.noStroke();
  g.fill('#201c3a');
  for (let slab = 0; slab < 25; slab += 2) g.square(80 * (slab % 5), 80 * Math.floor(slab / 5), 80);
  g.fill('#ffd16626');
  g.circle(candle.x, candle.y - 10, 70);
  g.fill('#f4f1de');
  g.rect(candle.x - 5, candle.y - 6, 10, 22, 2);
  g.fill('#ffd166');
  g.ellipse(candle.x, candle.y - 15, 9, 16);
  g.circle(player.x, player.y, 24);
  drawEyes(g, player, 4);
  write(g, `Candles: ${score}`, { x: 200, y: 24 }, 20, 'white');
}

export function drawGhost(g: Graphics, { x, y }: Point, colour: string): void {
  g.noStroke();
  g.fill(colour);
  g.ellipse(x, y - 4, 30, 32);
  g.triangle(x - 14, y, x + 14, y, x + 10 * Math.sin((x + y) / 9), y + 28);
  drawEyes(g, { x, y: y - 4 }, 6);
}

function drawEyes(g: Graphics, { x, y }: Point, apart: number): void {
  g.fill('#17142b');
  for (const side of [-apart, apart]) g.ellipse(x + side, y - 2, apart, apart + 3);
}
