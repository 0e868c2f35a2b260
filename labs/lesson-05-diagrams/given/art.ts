import { write, type Graphics, type Input, type Point } from '#framework';
import { GROUND_Y, type Outcome } from '../contract.ts';

const WORDS = {
  flying: 'Hold to fire the engine',
  landed: 'A fine landing! Press to go again',
  crashed: 'Crashed! Press to go again',
};

export function drawMoon(g: Graphics, outcome: Outcome, fuel: number): void {
  g.background('#10132b');
  g.noStroke();
  g.fill('#ffffff66');
  for (let dot = 1; dot <= 16; dot++) g.circle((dot * 151) % 400, (dot * dot * 37) % 330, 2);
  g.fill('#3a86c8');
  g.circle(335, 90, 44);
  g.fill('#5c6080');
  g.rect(0, GROUND_Y, 400, 50);
  g.fill('#ffffff30');
  g.rect(290, 16, 94, 10, 5);
  g.fill('#ffd166');
  g.rect(290, 16, 94 * fuel, 10, 5);
  write(g, 'Fuel', { x: 266, y: 21 }, 14, 'white');
  write(g, WORDS[outcome], { x: 200, y: 381 }, 18, 'white');
}

export function drawLander(g: Graphics, { x, y }: Point, isFiring: boolean): void {
  g.noStroke();
  g.fill('#ff7b39');
  if (isFiring) g.triangle(x - 7, y - 10, x + 7, y - 10, x, y + 20);
  g.fill('#ffd166');
  g.triangle(x - 18, y, x - 12, y - 20, x - 4, y - 16);
  g.triangle(x + 18, y, x + 12, y - 20, x + 4, y - 16);
  g.fill('#f4f1de');
  g.rect(x - 14, y - 40, 28, 30, 14, 14, 4, 4);
  g.fill('#3a86c8');
  g.circle(x, y - 27, 12);
}

/** True as Space or the pointer goes down, false as it comes up, and otherwise undefined. */
export function throttleIn(input: Input): boolean | undefined {
  if (input.type === 'control' || input.type === 'pointerMove') return undefined;
  if ('key' in input && (input.key !== 'Space' || input.repeat)) return undefined;
  return input.type === 'keyDown' || input.type === 'pointerDown';
}
