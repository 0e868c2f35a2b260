import { write, type Graphics, type Point } from '#framework';
import { BLOOM_HEIGHT, FULL_CAN, TAP } from '../contract.ts';

export function drawGarden(g: Graphics, water: number, isInBloom: boolean): void {
  g.background('#27496d');
  g.noStroke();
  g.fill('#8a5630');
  g.rect(0, 340, 400, 60);
  g.fill('#adb5bd');
  g.rect(TAP.x + 14, TAP.y - 10, 14, 100);
  g.rect(TAP.x - 22, TAP.y - 14, 50, 16, 8);
  g.rect(TAP.x - 22, TAP.y - 6, 14, 22);
  g.fill('#ef476f');
  g.rect(TAP.x - 6, TAP.y - 26, 28, 9, 4);
  for (let drop = 0; drop < FULL_CAN; drop++) {
    g.fill(drop < water ? '#4cc9f0' : '#00000044');
    g.circle(190 + 30 * drop, 371, 20);
  }
  write(g, 'Your can', { x: 128, y: 371 }, 18, 'white');
  write(g, isInBloom ? 'All in bloom!' : 'Water the pots', { x: 200, y: 36 }, 26, 'white');
}

export function drawPlant(g: Graphics, { x, y }: Point, height: number): void {
  const top = y - 36 - 38 * height;
  g.noStroke();
  g.fill('#52b788');
  g.rect(x - 3, top, 6, y - top);
  for (let leaf = 0; leaf <= height; leaf++) {
    g.ellipse(x + (leaf % 2 ? 13 : -13), y - 34 - 30 * leaf, 24, 11);
  }
  g.fill('#e76f51');
  g.quad(x - 32, y - 22, x + 32, y - 22, x + 22, y + 30, x - 22, y + 30);
  if (height < BLOOM_HEIGHT) return;
  g.fill('#f7aef8');
  for (let petal = 0; petal < 6; petal++) {
    g.circle(x + 17 * Math.cos(petal * 1.05), top + 17 * Math.sin(petal * 1.05), 20);
  }
  g.fill('#ffd166');
  g.circle(x, top, 20);
}
