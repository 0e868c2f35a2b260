import type { Graphics } from '#framework';
import { BASKET_Y } from '../contract.ts';

export function drawSky(g: Graphics): void {
  g.background('#171a3a');
  g.noStroke();
  g.fill('#ffffff55');
  for (let dot = 1; dot <= 18; dot++) g.circle((dot * 151) % 400, (dot * dot * 37) % 300, 3);
  g.fill('#f4f1de');
  g.circle(340, 60, 50);
  g.fill('#171a3a');
  g.circle(328, 52, 44);
  g.fill('#22355a');
  g.ellipse(90, 410, 380, 170);
  g.fill('#2b4a66');
  g.ellipse(330, 425, 400, 150);
}

export function drawStar(g: Graphics, x: number, y: number): void {
  g.fill('#ffd16630');
  g.circle(x, y, 46);
  g.fill('#ffd166');
  g.beginShape();
  for (let corner = 0; corner < 10; corner++) {
    const [reach, angle] = [corner % 2 === 0 ? 17 : 7, (corner * Math.PI) / 5 + y / 60];
    g.vertex(x + reach * Math.sin(angle), y - reach * Math.cos(angle));
  }
  g.endShape(g.CLOSE);
}

export function drawBasket(g: Graphics, x: number, width: number): void {
  g.fill('#b9773f');
  g.rect(x - width / 2, BASKET_Y, width, 30, 0, 0, 16, 16);
  g.fill('#e3a869');
  g.rect(x - width / 2 - 3, BASKET_Y - 3, width + 6, 8, 4);
}
