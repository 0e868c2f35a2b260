import { write, type Graphics, type Point } from '#framework';

export function drawStall(g: Graphics, score: number): void {
  g.background('#241b3f');
  g.noStroke();
  for (let stripe = 0; stripe < 8; stripe++) {
    g.fill(stripe % 2 === 0 ? '#ef476f' : '#f4f1de');
    g.rect(50 * stripe, 0, 50, 62, 0, 0, 25, 25);
  }
  g.fill('#8a5630');
  g.rect(0, 345, 400, 55);
  g.fill('#b9773f');
  g.rect(0, 338, 400, 12);
  write(g, `Click the targets! Hits: ${score}`, { x: 200, y: 376 }, 20, 'white');
}

export function drawRings(g: Graphics, { x, y }: Point): void {
  g.noFill();
  g.stroke('#ef476f');
  g.strokeWeight(4);
  g.circle(x, y, 32);
  g.circle(x, y, 10);
}

export function drawTail(g: Graphics, { x, y }: Point): void {
  for (let bow = 1; bow <= 3; bow++) {
    g.circle(x - 22 - 11 * bow, y + 6 * Math.sin(x / 18 - bow), 9 - bow);
  }
}
