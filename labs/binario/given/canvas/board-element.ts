import { html, type TemplateResult } from 'lit-html';
import { MAX_SIDE_PX, Sketch } from '#sketch';
import { BOARD_KEYS, type BoardGame } from './board-game.ts';

const WHEEL_PX_PER_DOUBLING = 200;
/** A touchpad's pinch has no end, so it counts as over after this long. */
const WHEEL_REST_MS = 200;

/** Runs a board as a p5 sketch for as long as it is in the page, at the size that CSS gives it. */
class BoardElement extends HTMLElement {
  declare board: BoardGame;
  private sketch?: Sketch;
  private resting?: number;
  private readonly resizes = new ResizeObserver(() => this.measure());

  constructor() {
    super();
    this.addEventListener('wheel', (event) => this.turnWheel(event), { passive: false });
  }

  connectedCallback(): void {
    this.measure();
    this.resizes.observe(this);
    const keys = Object.fromEntries(BOARD_KEYS.map((key) => [key, key]));
    this.sketch = new Sketch(this, () => this.board, { keys, waits: false });
    this.tabIndex = 0;
  }

  disconnectedCallback(): void {
    this.resizes.disconnect();
    this.sketch?.remove();
  }

  private measure(): void {
    this.board.viewport.area = {
      width: Math.min(MAX_SIDE_PX, Math.max(1, this.clientWidth)),
      height: Math.min(MAX_SIDE_PX, Math.max(1, this.clientHeight)),
    };
  }

  private turnWheel(event: WheelEvent): void {
    event.preventDefault();
    const { viewport } = this.board;
    if (!event.ctrlKey) return viewport.scrollBy(-event.deltaX, -event.deltaY);
    viewport.pinch(2 ** (-event.deltaY / WHEEL_PX_PER_DOUBLING), {
      x: event.offsetX,
      y: event.offsetY,
    });
    clearTimeout(this.resting);
    this.resting = window.setTimeout(() => this.board.zoomBy(1), WHEEL_REST_MS);
  }
}

customElements.define('binario-board', BoardElement);

export function boardCanvas(board: BoardGame): TemplateResult {
  return html`<binario-board
    .board=${board}
    role="application"
    aria-label="The board. Arrows move, X and O enter a mark, Delete clears."
    data-label="The board"
    data-focus
  ></binario-board>`;
}

/** Once the cursor moves, Space is meant for its cell, and not for the button that was last used. */
export function focusBoard(): void {
  document.querySelector<HTMLElement>('binario-board')?.focus();
}
