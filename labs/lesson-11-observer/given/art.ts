import { write, type Graphics, type Point } from '#framework';
import type { Mood } from '../contract.ts';

const SHIRTS = ['#ef476f', '#4cc9f0', '#ffd166'];
const CRIES = { waiting: 'Click the ball', cheering: 'Hooray!', groaning: 'Ohhh...' };

export function drawStadium(g: Graphics, kicks: number, mood: Mood, medals: number): void {
  g.background('#1b2350');
  g.noStroke();
  for (let fan = 0; fan < 11; fan++) {
    const jump = mood === 'cheering' ? 10 + 12 * ((fan + kicks) % 2) : 0;
    const [x, y] = [20 + 36 * fan, mood === 'groaning' ? 284 : 272 - jump];
    g.fill(`${SHIRTS[fan % SHIRTS.length]}99`);
    g.circle(x, y, 18);
    g.rect(x - 12, y + 10, 24, 44, 8);
  }
  g.fill('#2a9d6f');
  g.rect(0, 300, 400, 100);
  g.fill('#ffd166');
  for (let medal = 0; medal < medals; medal++) g.circle(22 + 26 * medal, 22, 20);
  write(g, String(kicks), { x: 200, y: 90 }, 72, '#8d99d6');
  write(g, CRIES[mood], { x: 200, y: 150 }, 20, 'white');
}

export function drawBall(g: Graphics, { x, y }: Point): void {
  g.noStroke();
  g.fill('white');
  g.circle(x, y, 60);
  g.fill('#17142b');
  g.circle(x, y, 16);
  for (let patch = 0; patch < 5; patch++) {
    const angle = x / 30 + (2 * Math.PI * patch) / 5;
    g.circle(x + 22 * Math.cos(angle), y + 22 * Math.sin(angle), 11);
  }
}
