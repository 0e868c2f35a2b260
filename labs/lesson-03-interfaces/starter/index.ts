import type { TownGame } from '../contract.ts';
import { Town } from './town.ts';

export function createGame(): TownGame {
  // For "Keep one list": `map` makes an object for each place, and `...` pours a list into another.
  //   const lamps = LAMPS.map((place) => new Lamp(place));
  // Do the same for the panes, import what you use, and give Town `[...lamps, ...panes]`.
  return new Town();
}
