import p5 from 'p5';
import type { Game } from '../game/game.ts';
import type { Input } from '../game/input.ts';
import { ControlPanel } from './control-panel.ts';
import type { HeldKeys } from './held-keys.ts';
import { listenToPointer } from './pointer.ts';
import { Repainter } from './repainter.ts';
import { withStamp } from './stamper.ts';

/** Where a stage sends what the player does, and whom it asks for each frame. */
export interface StageOwner {
  readonly keys: HeldKeys;
  send(input: Input): void;
  frame(): void;
}

/** A game's face: a p5 canvas, with the controls below and to the right. It never ticks the game. */
export class Stage {
  private readonly sketch: p5;
  private readonly repainter: Repainter;
  private readonly right: ControlPanel;
  private readonly below: ControlPanel;
  private words = '';

  constructor(
    private readonly host: HTMLElement,
    private readonly game: Game,
    owner: StageOwner,
  ) {
    const send = (input: Input): void => owner.send(input);
    host.classList.add('game');
    host.tabIndex = -1;
    const screen = this.addPart('screen');
    this.right = new ControlPanel(this.addPart('controls right'), owner.keys, send);
    this.below = new ControlPanel(this.addPart('controls below'), owner.keys, send);

    this.sketch = new p5((p: p5) => {
      p.setup = () => {
        const canvas: HTMLCanvasElement = p.createCanvas(1, 1).elt;
        canvas.removeAttribute('id');
        canvas.setAttribute('role', 'img');
        canvas.setAttribute('aria-label', host.dataset.label ?? 'The game');
        listenToPointer(canvas, () => game.size, send);
      };
      p.draw = () => owner.frame();
    }, screen);
    this.repainter = new Repainter(withStamp(this.sketch));
  }

  /** Draws the game as it is now. */
  show(): void {
    const { sketch, game } = this;
    const { width, height } = game.size;
    if (width !== sketch.width || height !== sketch.height) {
      sketch.resizeCanvas(width, height, true);
      this.repainter.forget();
      this.host.style.setProperty('--width', String(width));
      this.host.style.setProperty('--height', String(height));
    }
    if (this.repainter.show(game)) this.describe(this.repainter.words);

    const controls = game.controls();
    this.right.show(controls.filter(({ place }) => place === 'right'));
    this.below.show(controls.filter(({ place }) => place !== 'right'));
  }

  remove(): void {
    this.sketch.remove();
    this.host.replaceChildren();
  }

  /** Lets a screen reader read what is written on the canvas. */
  private describe(words: string): void {
    if (words === this.words) return;
    this.words = words;
    this.host.querySelector('canvas')?.setAttribute('aria-description', words);
  }

  private addPart(className: string): HTMLElement {
    return this.host.appendChild(Object.assign(document.createElement('div'), { className }));
  }
}
