// Opens the real game at a point in a failed test.
import type { Game, Services, Sound, Store } from '#framework';
import type { Opening, World } from '#sketch';
import { STEP_MS } from '../../../../framework/game/game.ts';
import { HeadlessServices } from '../../../grader/headless/headless-services.ts';
import type { Moment } from '../../../grader/replay/replay.ts';
import type { Move } from '../../../grader/rubric/trial.ts';
import type { GameOptions } from '../../../grader/sandbox/protocol.ts';

export interface TestMoment {
  readonly game: number;
  /** What the test had done by then, to that game and to each other that can affect it. */
  readonly moves: readonly Move[];
}

/** One of a test's games, at a moment of the replay, which may be another game's. */
export function momentOf(all: readonly Move[], game: number, at: Moment): TestMoment {
  const left = { steps: Math.round(at.ms / STEP_MS), inputs: at.inputs ?? 0 };
  const made: Move[] = [];
  for (const move of all) {
    const isCounted = move.game === at.game;
    if (isCounted && 'input' in move) left.inputs--;
    if (isCounted && 'steps' in move) {
      made.push({ ...move, steps: Math.min(left.steps, move.steps) });
      left.steps = Math.max(0, left.steps - move.steps);
    } else made.push(move);
    if (isCounted && left.steps === 0 && left.inputs === 0) break;
  }

  // In a page all games share the code's variables, so one that had its own is left out.
  const own = optionsOf(all, game);
  const affects = (other?: GameOptions): boolean =>
    other === own ||
    (!other?.ownModule && !own?.ownModule) ||
    (own?.storage !== undefined && other?.storage === own.storage);
  return { game, moves: made.filter((move) => affects(optionsOf(all, move.game))) };
}

/** Has a sketch begin as the test's game did, and makes the moves. The other games stay unseen. */
export function openAt({ game, moves }: TestMoment, opening: Opening): void {
  const { sketch, services: own } = opening;
  const create = opening.createGame as (services: Services, setup?: unknown) => Game;
  const stores = new Map<string, Store>();
  const servicesFor = ({ seed, storage }: GameOptions): Services => {
    const services = new HeadlessServices(seed, storage ? stores.get(storage) : undefined);
    if (storage) stores.set(storage, services.storage);
    return services;
  };
  const worlds = new Map<number, World>();
  const make = (move: Move): void => {
    const world = move.game === game ? sketch.world : worlds.get(move.game);
    if ('input' in move) world?.handle(move.input);
    else if ('steps' in move) for (let left = move.steps; left > 0; left--) world?.tick();
    else {
      const services = servicesFor(move.create);
      // This file is bundled apart from the game, and only the game's own World has p5.
      const other = new (sketch.world.constructor as typeof World)(services);
      worlds.set(move.game, other);
      other.create(() => create(services, move.create.setup));
    }
  };

  const options = optionsOf(moves, game);
  if (!options) return;
  const start = moves.findIndex((move) => move.game === game);
  opening.services = servicesFor(options);
  opening.createGame = (services) => {
    moves.slice(0, start).forEach(make);
    queueMicrotask(() => {
      sketch.guard(() => moves.slice(start + 1).forEach(make));
      passOn(services.sound, own.sound);
    });
    return create(services, options.setup);
  };
}

/** The keys that the test had down in that game. */
export function keysHeldAt({ game, moves }: TestMoment): string[] {
  const held = new Set<string>();
  for (const move of moves) {
    if (move.game !== game || !('input' in move)) continue;
    if (move.input.type === 'keyDown') held.add(move.input.key);
    if (move.input.type === 'keyUp') held.delete(move.input.key);
  }
  return [...held];
}

function optionsOf(moves: readonly Move[], game: number): GameOptions | undefined {
  const first = moves.find((move) => move.game === game);
  return first && 'create' in first ? first.create : undefined;
}

/** The test's moves were silent. From now on the game is heard. */
function passOn(silent: Sound, heard: Sound): void {
  silent.play = heard.play.bind(heard);
  silent.playFile = heard.playFile?.bind(heard);
  silent.stopFile = heard.stopFile?.bind(heard);
}
