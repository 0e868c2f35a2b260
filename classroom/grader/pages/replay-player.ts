import { html, nothing, render, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { PagePainter } from './page-painter.ts';
import type { Moment, Replay } from '../replay/replay.ts';

/** Playing keeps the game's own pace, but neither flashes past an input nor sits out a long wait. */
const DWELL_MS = { least: 30, afterInput: 350, most: 600 };

/** The element `<replay-player .replay=${...}>`. It opens on the frame where the test failed. */
class ReplayPlayer extends HTMLElement {
  /** Where the real game is at hand, this opens the one on a screen. Set it before `replay`. */
  open?: (shown: Moment, now: Moment) => void;
  /** Any other recording opens on its first frame. Set it before `replay`. */
  isFailure = true;
  private recording: Replay = { marks: [], moments: [] };
  private readonly painter = new PagePainter(() => this.show());
  private at = 0;
  private timer?: ReturnType<typeof setTimeout>;

  set replay(replay: Replay) {
    if (replay === this.recording) return;
    this.recording = replay;
    this.goTo(this.isFailure ? this.last : 0);
  }

  disconnectedCallback(): void {
    this.goTo(this.at);
  }

  private get last(): number {
    return this.recording.moments.length - 1;
  }

  private goTo(moment: number, keepPlaying = false): void {
    clearTimeout(this.timer);
    this.at = Math.max(0, Math.min(this.last, moment));
    const [now, next] = this.recording.moments.slice(this.at);
    const gapMs = now?.input ? DWELL_MS.afterInput : (next?.ms ?? 0) - (now?.ms ?? 0);
    const dwellMs = Math.min(DWELL_MS.most, Math.max(DWELL_MS.least, gapMs));
    this.timer =
      keepPlaying && next ? setTimeout(() => this.goTo(this.at + 1, true), dwellMs) : undefined;
    this.show();
  }

  private togglePlay(): void {
    if (this.timer) this.goTo(this.at);
    else this.goTo(this.at === this.last ? 0 : this.at, true);
  }

  private show(): void {
    const { moments, marks, images } = this.recording;
    const now = moments[this.at];
    if (!now) return void render(nothing, this);
    // Each game shows its latest moment, or its first until the test gets to it.
    const screens = [...new Set(moments.map(({ game }) => game))].map(
      (game) =>
        moments.findLast((moment, index) => moment.game === game && index <= this.at) ??
        moments.find((moment) => moment.game === game) ??
        now,
    );
    render(this.template(screens, now), this);
    this.querySelectorAll('canvas').forEach((canvas, index) => {
      const { size, marks: places } = screens[index] ?? now;
      const shown = places.flatMap((place) => marks[place] ?? []);
      this.painter.show(canvas, { size, marks: shown, images });
    });
  }

  private template(screens: readonly Moment[], now: Moment): TemplateResult {
    const { at, last } = this;
    const seconds = `${(now.ms / 1000).toFixed(2)} s`;
    const hasFailed = this.isFailure && at === last;
    const { open } = this;
    const { moments } = this.recording;
    const screen = (moment: Moment): TemplateResult => {
      const { game, size, controls } = moment;
      const name = screens.length > 1 ? `Game ${game + 1}` : '';
      const opener = html`<button
        class="open"
        @click=${() => open?.(moment, moments.indexOf(moment) > at ? moment : now)}
      >
        Open ${name ? name.toLowerCase() : 'the game'} here
      </button>`;
      return html`<figure style="--shape: ${size.width / size.height}">
        ${open ? opener : nothing}
        <canvas role="img" aria-label="What game ${game + 1} drew"></canvas>
        <figcaption class="muted">
          ${name && !open ? html`<b>${name}</b>` : nothing} ${controls.join(' · ')}
        </figcaption>
      </figure>`;
    };
    // The controls come first, so that no picture can push them out of sight.
    return html`
      <div class="row transport">
        <button class="primary" @click=${() => this.togglePlay()}>
          ${this.timer ? 'Pause' : 'Play'}
        </button>
        <button @click=${() => this.goTo(at - 1)}>Step back</button>
        <button @click=${() => this.goTo(at + 1)}>Step on</button>
      </div>
      <input
        type="range"
        aria-label="Frame"
        aria-valuetext=${seconds}
        max=${last}
        .value=${live(String(at))}
        @input=${({ target }: { target: HTMLInputElement }) => this.goTo(target.valueAsNumber)}
      />
      <div class="ticks" aria-hidden="true">
        ${moments.map(({ input }, index) =>
          input ? html`<i style="left: ${(100 * index) / last}%"></i>` : nothing,
        )}
      </div>
      <p class="moment">
        ${seconds}${now.input ? ` · after ${now.input}` : ''}
        ${hasFailed ? html`<b class="bad">· ✗ The test failed here</b>` : nothing}
      </p>
      <div class="screens ${hasFailed ? 'failed' : ''}">${screens.map(screen)}</div>
      ${this.isFailure ? this.timeline() : nothing}
    `;
  }

  private timeline(): TemplateResult {
    const { moments } = this.recording;
    const item = (index: number, text: string): TemplateResult =>
      html`<li>
        <button aria-current=${index === this.at} @click=${() => this.goTo(index)}>
          ${text} <small>${((moments[index]?.ms ?? 0) / 1000).toFixed(1)} s</small>
        </button>
      </li>`;
    return html`<ol class="timeline row" aria-label="What the test did">
      ${moments.map(({ input }, index) => (input ? item(index, input) : nothing))}
      ${item(this.last, '✗ failed')}
    </ol>`;
  }
}

customElements.define('replay-player', ReplayPlayer);
