import { html, nothing, render, type TemplateResult } from 'lit-html';
import { GLOBAL_PREFIX, refusalIn } from '../../../framework/machinery/p5/refusals.ts';
import { withPlaces } from '../../grader/pages/place-view.ts';
import type { Game } from '../checker/game-code.ts';
import type { Printed } from './messages.ts';

const MAX_LINES = 200;
const MAX_LENGTH = 1000;
const MAX_PLACES = 3;

interface Line {
  readonly printed: Printed;
  times: number;
}

/** The latest lines that a game has printed, and its errors with their places. */
export class Printout {
  readonly element = document.createElement('div');
  private lines: Line[] = [];
  private places: Game['places'] = [];
  private isDue = false;

  constructor() {
    this.element.className = 'printout';
    this.draw();
  }

  clear(): void {
    this.lines = [];
    this.drawSoon();
  }

  /** A new comment or blank line leaves the game running, but moves the places of its errors. */
  follow({ places }: Game): void {
    this.places = places;
    this.drawSoon();
  }

  add(printed: Printed): void {
    const last = this.lines.at(-1);
    const text = printedText(printed, this.places);
    if (last && printedText(last.printed, this.places) === text) last.times++;
    else this.lines.push({ printed, times: 1 });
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
    const lineView = ({ printed, times }: Line): TemplateResult =>
      html`<p class=${printed.stack === undefined ? '' : 'bad'}>
        <samp>${withPlaces(printedText(printed, this.places))}</samp>
        ${times > 1 ? `(×${times})` : nothing}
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

export function printedText({ text, stack }: Printed, places: Game['places']): string {
  const words = String(text).slice(0, MAX_LENGTH);
  if (stack === undefined) return words;
  const calls = [...String(stack).matchAll(/solution\.js:(\d+):(\d+)/g)];
  const found = new Set(
    calls.flatMap(
      ([, line, column]) =>
        places[Number(line) - 1]?.findLast(([start]) => start < Number(column))?.[1] ?? [],
    ),
  );
  return [
    (refusalIn(words) ?? words).replaceAll(GLOBAL_PREFIX, ''),
    ...[...found].slice(0, MAX_PLACES).map((place) => `at ${place}`),
  ].join('\n');
}
