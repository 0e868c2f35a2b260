import { html, nothing, render, type TemplateResult } from 'lit-html';
import { onLostFocus } from '../../../../framework/machinery/sketch/lost-focus.ts';
import { gameFrame } from '../../../grader/pages/game-frame-view.ts';
import type { Comparison } from '../comparison-page.ts';
import type { Side } from '../pair.ts';
import type { Position } from '../positions.ts';
import { Lockstep } from './lockstep.ts';

const HEADINGS: Record<Side, string> = { basic: 'Basic', extra: 'Extra' };
const SIDES = ['basic', 'extra'] as const;
const FREE_PLAY =
  'Click either game and play. Each key and button goes to both, at the same moment.';

const FROZEN = 'Both games are frozen, until you choose Play on.';

/** Both games, with the buttons that set them up. */
export class GamesView {
  readonly element = document.createElement('div');
  private readonly frames = new Map<Side, HTMLIFrameElement>();
  private readonly lockstep: Lockstep;
  private position?: Position;
  private seed: number;
  /** The games stopped because the player turned away, and not by their wish. */
  private hasLeft = false;

  constructor(private readonly comparison: Comparison) {
    this.seed = comparison.table.seed;
    for (const side of SIDES) {
      const { game } = comparison.builds[side];
      if (typeof game === 'string') continue;
      const frame = gameFrame(comparison.frameDocument, game);
      frame.title = `The ${side} build`;
      // The later frame's load begins both afresh, so neither has a head start.
      frame.addEventListener('load', () => this.begin(this.position), { once: true });
      this.frames.set(side, frame);
    }
    this.lockstep = new Lockstep([...this.frames.values()]);
    onLostFocus(() => {
      if (!this.lockstep.running) return;
      this.hasLeft = true;
      this.lockstep.running = false;
      this.show();
    });
    this.show();
  }

  private begin(position?: Position): void {
    this.position = position;
    this.hasLeft = false;
    this.lockstep.begin(this.seed, position);
    this.show();
  }

  private choose(position?: Position): void {
    this.begin(position);
    this.focusGame();
  }

  private reseed(field: HTMLInputElement): void {
    if (!field.reportValidity()) return;
    this.seed = field.valueAsNumber;
    this.begin(this.position);
  }

  private toggleClock(): void {
    this.lockstep.running = !this.lockstep.running;
    this.hasLeft = false;
    this.show();
    if (this.lockstep.running) this.focusGame();
  }

  /** A browser lets only the frame that gets the keys make sound, so that is the extra build's. */
  private focusGame(): void {
    [...this.frames.values()].at(-1)?.focus({ preventScroll: true });
  }

  private show(): void {
    const choice = (title: string, position?: Position): TemplateResult =>
      html`<button aria-pressed=${position === this.position} @click=${() => this.choose(position)}>
        ${title}
      </button>`;
    render(
      html`<div class="row">
          ${choice('Free play')}
          ${this.comparison.positions.map((each) => choice(each.title, each))}
          <label class="seed">
            Seed
            <input
              type="number"
              required
              min="0"
              max=${2 ** 32 - 1}
              value=${this.seed}
              @change=${(event: Event & { target: HTMLInputElement }) => this.reseed(event.target)}
            />
          </label>
          <button @click=${() => this.toggleClock()}>
            ${this.lockstep.running ? 'Freeze' : 'Play on'}
          </button>
        </div>
        <p class="muted" role="status">
          ${this.lockstep.running ? (this.position?.note ?? FREE_PLAY) : FROZEN}
        </p>
        <div class="builds">
          ${SIDES.map((side) => this.build(side))}${this.hasLeft ? this.cover() : nothing}
        </div>`,
      this.element,
    );
  }

  private cover(): TemplateResult {
    return html`<div class="waiting">
      <div>
        <b role="status">Waiting for you</b>
        <span>Both games stopped when you turned to another window.</span>
        <button class="primary" @click=${() => this.toggleClock()}>Play on</button>
      </div>
    </div>`;
  }

  private build(side: Side): TemplateResult {
    const { name, game } = this.comparison.builds[side];
    return html`<div class="build">
      <h3>${HEADINGS[side]} <span class="muted">${name}</span></h3>
      ${this.frames.get(side) ?? html`<pre class="problem">${game}</pre>`}
    </div>`;
  }
}
