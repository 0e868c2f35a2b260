import { write, type Graphics } from '#framework';

export function drawLake(g: Graphics, fish: number): void {
  g.background('#3d2c5e');
  g.noStroke();
  g.fill('#ff9e6d');
  g.circle(290, 225, 130);
  g.fill('#1d4e6f');
  g.rect(0, 225, 400, 175);
  g.fill('#ff9e6d44');
  for (let ray = 0; ray < 3; ray++) g.rect(240 + 14 * ray, 234 + 12 * ray, 100 - 28 * ray, 4, 2);
  g.fill('#17142b');
  g.rect(0, 208, 110, 10);
  g.rect(88, 208, 9, 60);
  g.rect(56, 160, 30, 50, 12, 12, 0, 0);
  g.circle(72, 148, 24);
  g.triangle(80, 184, 82, 190, 180, 105);
  g.fill('#ffd166');
  for (let count = 0; count < Math.min(fish, 20); count++) {
    const [x, y] = [30 + 38 * (count % 10), 378 - 22 * Math.floor(count / 10)];
    g.ellipse(x, y, 22, 12);
    g.triangle(x - 8, y, x - 17, y - 6, x - 17, y + 6);
  }
}

export function drawReady(g: Graphics): void {
  drawLine(g, 180, 150, 'Click to cast');
}

export function drawWaiting(g: Graphics): void {
  drawLine(g, 250, 285, 'Wait for it...');
}

export function drawBite(g: Graphics): void {
  g.fill('#ffffff55');
  g.ellipse(250, 298, 90, 30);
  drawLine(g, 250, 302, 'Pull!');
}

export function drawTangle(g: Graphics): void {
  g.noFill();
  g.stroke('white');
  for (let loop = 0; loop < 5; loop++) g.circle(170 + ((loop * 13) % 24), 128 + 6 * loop, 26);
  drawLine(g, 184, 175, 'Tangled!');
}

function drawLine(g: Graphics, x: number, y: number, words: string): void {
  g.stroke('#ffffffaa');
  g.line(180, 105, x, y);
  g.noStroke();
  g.fill('#ef476f');
  g.circle(x, y, 16);
  write(g, words, { x: 200, y: 48 }, 28, 'white');
}
