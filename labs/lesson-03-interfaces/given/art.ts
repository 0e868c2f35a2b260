import { write, type Graphics, type Point } from '#framework';
import { PANES } from '../contract.ts';

const [LIT, DARK] = ['#ffd166', '#6470a8'];

export function drawStreet(g: Graphics, dark: number, wins: number): void {
  g.background('#171a3a');
  g.noStroke();
  for (const { x, y } of PANES) {
    g.fill('#2f3566');
    g.rect(x - 38, y - 40, 76, 370 - y);
    g.fill('#7a4069');
    g.triangle(x - 44, y - 40, x + 44, y - 40, x, y - 80);
  }
  g.fill('#1f3b46');
  g.rect(0, 325, 400, 75);
  write(g, dark === 0 ? 'The town is awake!' : 'Click every light', { x: 200, y: 32 }, 24, 'white');
  write(g, `Wins: ${wins}`, { x: 200, y: 62 }, 16, LIT);
}

export function drawLamp(g: Graphics, { x, y }: Point, isLit: boolean): void {
  glow(g, { x, y }, isLit);
  g.fill('#4a5285');
  g.rect(x - 3, y, 6, 90);
  g.fill(isLit ? LIT : DARK);
  g.circle(x, y, 36);
}

export function drawPane(g: Graphics, { x, y }: Point, isLit: boolean): void {
  glow(g, { x, y }, isLit);
  g.fill(isLit ? LIT : DARK);
  g.square(x - 20, y - 20, 40, 4);
  g.fill('#2f3566');
  g.rect(x - 1.5, y - 20, 3, 40);
  g.rect(x - 20, y - 1.5, 40, 3);
}

export function drawCampfire(g: Graphics, { x, y }: Point, isLit: boolean): void {
  glow(g, { x, y }, isLit);
  g.fill(isLit ? '#ff7b39' : DARK);
  g.triangle(x - 18, y + 12, x + 18, y + 12, x, y - (isLit ? 28 : 12));
  g.fill('#a9713f');
  g.rect(x - 24, y + 10, 48, 9, 4);
}

export function drawWind(g: Graphics, x: number): void {
  g.noStroke();
  g.fill('#bde0fe66');
  for (let row = 0; row < 7; row++) g.rect(x - 60 - (row % 3) * 14, 130 + 38 * row, 60, 4, 2);
}

function glow(g: Graphics, { x, y }: Point, isLit: boolean): void {
  g.noStroke();
  g.fill('#ffd16630');
  if (isLit) g.circle(x, y, 84);
}
