import { write, type Control, type Graphics } from '#framework';

const COLOURS = ['#ef476f', '#ffd166', '#06d6a0', '#4cc9f0'];

export function drawRoom(g: Graphics, score: number): void {
  g.background('#2a1f4a');
  g.noStroke();
  for (let flag = 0; flag < 10; flag++) {
    g.fill(COLOURS[flag % COLOURS.length] ?? 'white');
    g.triangle(40 * flag + 3, 0, 40 * flag + 37, 0, 40 * flag + 20, 30);
  }
  g.fill('#1c1535');
  g.rect(0, 360, 400, 40);
  g.fill('#8d99ae');
  g.rect(194, 325, 12, 20);
  g.rect(170, 340, 60, 34, 8);
  write(g, `Score ${score}`, { x: 70, y: 381 }, 20, 'white');
}

export function drawBalloon(g: Graphics, air: number, popped: boolean): void {
  g.fill('#ef476f');
  if (popped) {
    for (let shred = 0; shred < 9; shred++) {
      const [x, y] = [200 + 120 * Math.sin(shred * 0.7), 190 + 100 * Math.cos(shred * 0.7)];
      g.triangle(x, y, x + 18, y + 3 * shred, x - 6, y + 20);
    }
    return write(g, 'POP!', { x: 200, y: 195 }, 56, '#ffd166');
  }
  const width = 50 + 15 * air;
  const y = 320 - 0.57 * width;
  g.triangle(200, 312, 190, 328, 210, 328);
  g.ellipse(200, y, width, 1.14 * width);
  g.fill('#ffffff55');
  g.ellipse(200 - width / 4, y - width / 4, width / 7, width / 4);
  write(g, String(air), { x: 200, y }, 26, 'white');
}

export function buttons(popped: boolean): Control[] {
  return [
    { kind: 'button', id: 'puff', label: 'Puff', disabled: popped },
    { kind: 'button', id: 'big', label: 'Big puff', disabled: popped },
    { kind: 'button', id: 'tie', label: popped ? 'Try again' : 'Tie it off' },
  ];
}
