// The panel's hands in the game's window. All that it takes and gives is plain data.
import type { Opening, Sketch, World } from '#sketch';
import { ObjectTree, type Folds, type Section } from './object-tree.ts';
import { keysHeldAt, openAt, type TestMoment } from './test-moment.ts';

export interface GameStatus {
  readonly isFrozen: boolean;
  readonly tick: number;
  /** The objects of each game that is running, if they were asked for. */
  readonly games?: readonly (readonly Section[])[];
}

export class GameProbe {
  private readonly sketches: { readonly host: HTMLElement; readonly sketch: Sketch }[] = [];
  private readonly trees = new WeakMap<World, ObjectTree>();
  private isFrozen = false;
  /** The test may have had a key down, which no player would ever release. */
  private readonly heldKeys: string[];

  /** Make it before the game. With a moment, the first game begins there, frozen. */
  constructor(moment?: TestMoment) {
    this.heldKeys = moment ? keysHeldAt(moment) : [];
    document.addEventListener('opening', (event) => {
      const opening: Opening = (event as CustomEvent).detail;
      if (moment && this.sketches.length === 0) {
        this.isFrozen = true;
        openAt(moment, opening);
      }
      opening.sketch.isFrozen = this.isFrozen;
      this.sketches.push({ host: event.target as HTMLElement, sketch: opening.sketch });
    });
  }

  look(folds?: Folds): GameStatus {
    const { isFrozen } = this;
    const worlds = this.running.map(({ sketch }) => sketch.world);
    const games =
      folds &&
      worlds.map((world, at) => {
        const tree = this.trees.get(world) ?? new ObjectTree(world);
        this.trees.set(world, tree);
        return tree.sections(worlds.length > 1 ? at + 1 : 0, folds, isFrozen);
      });
    return { isFrozen, tick: worlds[0]?.steps ?? 0, games };
  }

  setFrozen(isFrozen: boolean): void {
    this.isFrozen = isFrozen;
    for (const { sketch } of this.sketches) sketch.isFrozen = isFrozen;
    if (isFrozen) return;
    for (const key of this.heldKeys.splice(0)) {
      this.sketches[0]?.sketch.send({ type: 'keyUp', key, repeat: false });
    }
  }

  step(ticks: number): void {
    this.setFrozen(true);
    for (let left = ticks; left > 0; left--) for (const { sketch } of this.running) sketch.step();
  }

  focus(): void {
    if (this.running.some(({ host }) => host.contains(document.activeElement))) return;
    this.running[0]?.host.focus({ preventScroll: true });
  }

  /** The sketches that have a game in the page now. */
  private get running(): GameProbe['sketches'] {
    return this.sketches.filter(
      ({ host, sketch }) => host.isConnected && host.hasChildNodes() && sketch.world.game,
    );
  }
}
