import {
  isPress,
  write,
  type Graphics,
  type Input,
  type Point,
  type Position,
  type Random,
} from '#framework';
import { COLUMNS, ROWS } from '../contract.ts';

export function randomTarget(random: Random): Position {
  return { row: random.integer(1, ROWS - 1), column: random.integer(0, COLUMNS - 1) };
}

export function isSame(a: Position, b: Position): boolean {
  return a.row === b.row && a.column === b.column;
}

/** Did the player just click, or press Space? */
export function isStop(input: Input): boolean {
  return input.type === 'pointerDown' || isPress(input, 'Space');
}

/** Draws these bulbs, with a wire from each to the next. */
export function drawBoard(
  g: Graphics,
  wire: readonly Position[],
  light: Position,
  target: Position,
): void {
  g.background('#241b3f');
  const places = wire.map(placeOf);
  g.noFill();
  g.stroke('#574b8a');
  g.strokeWeight(3);
  g.beginShape();
  for (const { x, y } of places) g.vertex(x, y);
  g.endShape();
  g.fill('#3d3269');
  for (const { x, y } of places) g.circle(x, y, 32);

  const [lit, ringed] = [placeOf(light), placeOf(target)];
  g.noFill();
  g.stroke('#06d6a0');
  g.strokeWeight(5);
  g.circle(ringed.x, ringed.y, 52);
  g.noStroke();
  g.fill('#ffd16644');
  g.circle(lit.x, lit.y, 64);
  g.fill('#ffd166');
  g.circle(lit.x, lit.y, 36);
  write(g, 'Stop the light in the ring', { x: 200, y: 40 }, 22, 'white');
}

function placeOf({ row, column }: Position): Point {
  return { x: 56 + 72 * column, y: 116 + 76 * row };
}
