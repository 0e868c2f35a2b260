import { distance, type Point, type Random } from '#framework';
import { CANVAS } from '../contract.ts';

const SPOTS = [70, 200, 330].flatMap((x) => [90, 210, 330].map((y) => ({ x, y })));

/** Where a step of this length leads. */
export function towards(from: Point, to: Point, step: number): Point {
  const share = Math.min(1, step / (distance(from, to) || 1));
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

/** Across the middle of the canvas. */
export function opposite({ x, y }: Point): Point {
  return { x: CANVAS.width - x, y: CANVAS.height - y };
}

export function awayFrom(danger: Point, { x, y }: Point): Point {
  return { x: 2 * x - danger.x, y: 2 * y - danger.y };
}

export function spotFarFrom(place: Point, random: Random): Point {
  return random.pick(SPOTS.filter((spot) => distance(spot, place) > 150));
}
