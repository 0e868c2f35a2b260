import type { Input } from '../../game/input.ts';
import { changedBy, movesInDraw } from '../p5/moves-in-draw.ts';
import type { World } from '../p5/world.ts';
import './browser-p5.ts';
import { ControlPanel } from './control-panel.ts';
import { showProblem } from './error-panel.ts';
import type { HeldKeys } from './held-keys.ts';
import { listenToPointer } from './pointer.ts';
import { measureRoom } from './room.ts';

/** Where a stage sends what the player does, and whom it asks for each frame. */
export interface StageOwner {
  readonly keys: HeldKeys;
  send(input: Input): void;
  frame(): void;
}

/** A game's face: a p5 canvas, with the controls below and to the right. It never ticks the game. */
export class Stage {
  private readonly right: ControlPanel;
  private readonly below: ControlPanel;
  private readonly room: ResizeObserver;
  private nextFrame: number;
  private words = '';
  private size = '';
  private hasWarned = false;

  constructor(
    private readonly host: HTMLElement,
    private readonly world: World,
    owner: StageOwner,
  ) {
    const send = (input: Input): void => owner.send(input);
    const { g } = world.sketch;
    const canvas: HTMLCanvasElement = g.drawingContext.canvas;
    host.classList.add('game');
    host.tabIndex = -1;
    this.addPart('screen').append(canvas);
    this.right = new ControlPanel(this.addPart('controls right'), owner.keys, send);
    const below = this.addPart('controls below');
    this.below = new ControlPanel(below, owner.keys, send);
    this.room = measureRoom(host, below);

    canvas.removeAttribute('id');
    canvas.style.visibility = '';
    canvas.setAttribute('role', 'img');
    canvas.setAttribute('aria-label', host.dataset.label ?? 'The game');
    listenToPointer(canvas, () => world.game?.size ?? g, send);

    const frame = (): void => {
      this.nextFrame = requestAnimationFrame(frame);
      owner.frame();
    };
    this.nextFrame = requestAnimationFrame(frame);
  }

  /** Draws the game as it is now. */
  show(): void {
    const { world } = this;
    const changed = changedBy(
      () => world.draw(),
      () => world.run(() => world.game?.snapshot()),
    );
    if (changed && !this.hasWarned) {
      this.hasWarned = true;
      showProblem(this.host, movesInDraw(changed));
    }
    this.fit(world.sketch.g);
    this.describe(world.sketch.words.join(' '));

    const controls = world.controls();
    this.right.show(controls.filter(({ place }) => place === 'right'));
    this.below.show(controls.filter(({ place }) => place !== 'right'));
  }

  remove(): void {
    cancelAnimationFrame(this.nextFrame);
    this.room.disconnect();
    this.world.remove();
    this.host.replaceChildren();
  }

  private fit({ width, height }: { width: number; height: number }): void {
    if (this.size === `${width} ${height}`) return;
    this.size = `${width} ${height}`;
    this.host.style.setProperty('--width', String(width));
    this.host.style.setProperty('--height', String(height));
  }

  /** Lets a screen reader read what is written on the canvas. */
  private describe(words: string): void {
    if (words === this.words) return;
    this.words = words;
    this.world.sketch.g.drawingContext.canvas.setAttribute('aria-description', words);
  }

  private addPart(className: string): HTMLElement {
    return this.host.appendChild(Object.assign(document.createElement('div'), { className }));
  }
}
