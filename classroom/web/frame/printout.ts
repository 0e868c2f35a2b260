import { html, nothing, render, type TemplateResult } from 'lit-html';
import { GLOBAL_PREFIX, refusalIn } from '../../../framework/machinery/p5/refusals.ts';
import { withPlaces } from '../../grader/pages/place-view.ts';
import type { Game } from '../checker/game-code.ts';
import type { Printed } from './messages.ts';

const MAX_LINES = 200;
const MAX_LENGTH = 1000;
const MAX_PLACES = 3;

interface Line {
  readonly text: string;
  readonly isError: boolean;
  times: number;
}

/** The latest lines that a game has printed, and its errors with their places. */
export class Printout {
  readonly element = document.createElement('div');
  private lines: Line[] = [];
  private isDue = false;

  constructor() {
    this.element.className = 'printout';
    this.draw();
  }

  clear(): void {
    this.lines = [];
    this.drawSoon();
  }

  add(printed: Printed, game: Game): void {
    const text = textOf(printed, game);
    const last = this.lines.at(-1);
    if (last?.text === text) last.times++;
    else this.lines.push({ text, isError: printed.stack !== undefined, times: 1 });
    this.lines = this.lines.slice(-MAX_LINES);
    this.drawSoon();
  }

  private drawSoon(): void {
    if (!this.isDue) requestAnimationFrame(() => this.draw());
    this.isDue = true;
  }

  private draw(): void {
    this.isDue = false;
    const list = this.element.querySelector('[role=log]');
    const isAtEnd = !list || list.scrollTop + list.clientHeight >= list.scrollHeight - 4;
    const lineView = ({ text, isError, times }: Line): TemplateResult =>
      html`<p class=${isError ? 'bad' : ''}>
        <samp>${withPlaces(text)}</samp> ${times > 1 ? `(×${times})` : nothing}
      </p>`;
    render(
      html`<div role="log" aria-live="off" aria-label="What the game prints" tabindex="0">
        ${this.lines.length > 0 ? this.lines.map(lineView) : html`<p class="muted">console.log() prints here.</p>`}
      </div>`,
      this.element,
    );
    if (isAtEnd) list?.scrollTo({ top: list.scrollHeight });
  }
}

function textOf({ text, stack }: Printed, { places }: Game): string {
  const words = String(text).slice(0, MAX_LENGTH);
  if (stack === undefined) return words;
  const lines = [...String(stack).matchAll(/solution\.js:(\d+)/g)];
  const found = new Set(lines.flatMap(([, line]) => places[Number(line) - 1] ?? []));
  return [
    (refusalIn(words) ?? words).replaceAll(GLOBAL_PREFIX, ''),
    ...[...found].slice(0, MAX_PLACES).map((place) => `at ${place}`),
  ].join('\n');
}
