import { CAMPFIRE, LAMPS, PANES, type TownGame } from '../contract.ts';
import { Campfire } from './campfire.ts';
import { Lamp } from './lamp.ts';
import { Pane } from './pane.ts';
import { Town } from './town.ts';

export function createGame(): TownGame {
  const lamps = LAMPS.map((place) => new Lamp(place));
  const panes = PANES.map((place) => new Pane(place));
  return new Town([...lamps, ...panes, new Campfire(CAMPFIRE)]);
}
