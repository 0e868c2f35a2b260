import { write, type Graphics } from '#framework';
import { HOOP_X } from '../contract.ts';

export function drawSky(g: Graphics, hoopY: number, score: number): void {
  g.background('#2f6fb0');
  g.noStroke();
  g.fill('#5a90c6');
  for (let cloud = 0; cloud < 4; cloud++) {
    const [x, y] = [20 + ((cloud * 170) % 290), 100 + 65 * cloud];
    g.rect(x, y, 90, 22, 11);
    g.circle(x + 38, y + 2, 36);
  }
  g.fill('#2a9d6f');
  g.ellipse(200, 420, 620, 110);
  g.noFill();
  g.stroke('#ffd166');
  g.strokeWeight(6);
  g.ellipse(HOOP_X, hoopY, 26, 58);
  write(g, `Hoops in a row: ${score}`, { x: 200, y: 28 }, 22, 'white');
}

export function drawPlane(g: Graphics, x: number, y: number): void {
  g.noStroke();
  g.fill('#c9d6ea');
  g.triangle(x + 22, y, x - 14, y + 14, x - 12, y);
  g.fill('white');
  g.triangle(x + 22, y, x - 26, y - 14, x - 16, y + 3);
}
