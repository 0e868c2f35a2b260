import { HeadlessPlayer } from '#headless';

/** A player of a game that has only these members. */
export function playerOf(members, services) {
  const game = () => ({ size: { width: 100, height: 100 }, snapshot() {}, ...members });
  return new HeadlessPlayer(game, services);
}

/** The marks of one drawing on a canvas of 100 x 100. */
export function marksOf(draw) {
  return playerOf({ draw }).frame().marks;
}

export const colourAt = ({ width, data }, x, y) =>
  Array.from(data.subarray(4 * (y * width + x), 4 * (y * width + x + 1)));
