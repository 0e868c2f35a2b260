import { createRequire, Module } from 'node:module';
import { runInThisContext } from 'node:vm';
import type { Control, Game, Input, Services } from '#framework';
import { addAssets } from '../../../framework/machinery/p5/assets.ts';
import { followWorlds } from '../../../framework/machinery/p5/globals.ts';
import { World } from '../../../framework/machinery/p5/world.ts';
import { readLab } from '../../project/lab.ts';
import { assetsOf, imagesIn, withoutContents } from '../canvas/assets.ts';
import { frameOf, type Frame, type ImageFiles } from '../canvas/frame.ts';
import { record, useHeadlessP5 } from '../canvas/headless-p5.ts';
import { p5Script } from './scripts.ts';
import { pixelHost } from '../canvas/pixel-host.ts';
import { labFiles } from './lab-files.ts';
import { HeadlessServices } from '../headless/headless-services.ts';
import { Player } from '../headless/player.ts';

let images: ImageFiles | undefined;

followWorlds();
const p5 = useHeadlessP5(
  (page) => runInThisContext(p5Script(), 'p5.js')(page),
  pixelHost(() => images),
);

// p5's own file can't load in Node, so a game that is imported after this gets ours in its place.
const { cache, resolve } = createRequire(import.meta.url);
const p5File = resolve('p5');
Object.defineProperties((cache[p5File] ??= new Module(p5File)), {
  loaded: { value: true },
  exports: { get: p5 },
});

/** Gives `loadImage` and `loadSound` the files of the lab in this folder. */
export function useAssets(labFolder: string): void {
  const lab = readLab(labFolder);
  const assets = assetsOf(lab, labFiles(lab));
  addAssets(withoutContents(assets));
  images = imagesIn(assets);
}

/** Plays a game in this process. */
export class HeadlessPlayer<Snapshot> extends Player<Snapshot> {
  readonly game: Game<Snapshot>;
  private readonly world: World;

  /** Given a function that makes the game, p5's random numbers follow the services' seed too. */
  constructor(
    game: Game<Snapshot> | ((services: Services) => Game<Snapshot>),
    services: Services = new HeadlessServices(0),
  ) {
    super();
    this.world = new World(services);
    const create = typeof game === 'function' ? game : () => game;
    this.game = this.world.create(() => create(services)) as Game<Snapshot>;
  }

  send(input: Input): void {
    this.world.handle(input);
  }

  controls(): readonly Control[] {
    return this.world.controls();
  }

  snapshot(): Snapshot {
    return this.world.run(() => this.game.snapshot());
  }

  /** What the screen would show. */
  frame(): Frame {
    return frameOf(record(this.world), images);
  }

  protected tick(steps: number): void {
    for (let step = 0; step < steps; step++) this.world.tick();
  }
}
