import { html, nothing, render, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { live } from 'lit-html/directives/live.js';
import type { Drawing } from '../draw.ts';
import type { Album, Sheet } from './album.ts';
import { exportLinks } from './export-links.ts';
import { arrowsIn, boxesIn, markOnly, pictureOf } from './picture.ts';
import { search, type Match } from './search.ts';
import { sourcePanel } from './source-panel.ts';
import { Viewport } from './viewport.ts';
import './viewer.css';

const MAX_MATCHES = 8;

/** Shows an album, one diagram at a time. The address's `#name` says which. */
export class Viewer {
  private readonly viewport = new Viewport();
  /** The sheets whose members the reader has switched on or off. */
  private readonly toggled = new Set<string>();
  private query = '';
  private chosen?: string;
  private shown?: { name: string; svg: string };

  constructor(
    private readonly host: HTMLElement,
    private album: Album,
  ) {
    addEventListener('hashchange', () => this.render());
    host.addEventListener('keydown', ({ key }) => key === 'Escape' && this.close());
    this.render();
  }

  /** Takes a newer album, and keeps the reader's place. */
  update(album: Album): void {
    this.album = album;
    this.render();
  }

  private get sheet(): Sheet | undefined {
    const { sheets } = this.album;
    return sheets.find(({ name }) => `#${name}` === location.hash) ?? sheets[0];
  }

  private get boxes(): Map<string, SVGGElement> {
    return boxesIn(this.viewport.element);
  }

  private render(): void {
    const { sheet, album } = this;
    if (!sheet) return;
    const drawing = (this.toggled.has(sheet.name) && sheet.members?.toggled) || sheet.drawing;
    const matches = search(
      album.types.filter(({ id }) => this.sheetWith(id)),
      this.query,
    );
    const chosen = album.types.find(({ id }) => id === this.chosen);
    render(
      html`${this.tabs(sheet)}
        <div class="sheet">
          ${this.tools(sheet, matches)}
          <div class="desk">
            ${this.viewport.element}
            ${chosen ? sourcePanel(chosen, album, () => this.close()) : nothing}
          </div>
          <p class="muted">${sheet.caption}</p>
          ${album.notes.map((note) => html`<p class="bad">${note}</p>`)}
          ${guard([sheet, drawing], () => exportLinks(sheet.name, drawing))}
        </div>`,
      this.host,
    );
    this.hang(sheet, drawing);
    this.highlight(matches);
  }

  private tabs(current: Sheet): TemplateResult {
    return html`<nav class="tabs" aria-label="Diagrams">
      ${this.album.sheets.map(
        ({ name, title }) =>
          html`<a href="#${name}" aria-current=${name === current.name}>${title}</a>`,
      )}
    </nav>`;
  }

  private tools({ name, members }: Sheet, matches: readonly Match[]): TemplateResult {
    const type = (event: InputEvent & { target: HTMLInputElement }): void => {
      this.query = event.target.value;
      this.render();
    };
    const toggle = (): void => {
      if (!this.toggled.delete(name)) this.toggled.add(name);
      this.render();
    };
    const submit = (event: Event): void => {
      event.preventDefault();
      if (matches[0]) this.goTo(matches[0].type.id);
    };
    const count = `${matches.length} ${matches.length === 1 ? 'match' : 'matches'}`;
    return html`<div class="row">
        <form role="search" @submit=${submit}>
          <input
            type="search"
            aria-label="Find a class or member"
            placeholder="Find a class or member"
            @input=${type}
          />
        </form>
        <label>
          <input
            type="checkbox"
            ?disabled=${!members}
            .checked=${live(members?.areShown === !this.toggled.has(name))}
            @change=${toggle}
          />
          Members
        </label>
        <button aria-label="Zoom out" @click=${() => this.viewport.zoom(-1)}>−</button>
        <button aria-label="Zoom in" @click=${() => this.viewport.zoom(1)}>+</button>
        <button @click=${() => this.viewport.fit()}>Fit</button>
      </div>
      <div class="row matches">
        <span role="status" class="muted">${this.query.trim() ? count : nothing}</span>
        ${matches
          .slice(0, MAX_MATCHES)
          .map(
            ({ type: found, member }) =>
              html`<button @click=${() => this.goTo(found.id)}>
                ${found.name}${member ? `.${member}` : ''}
              </button>`,
          )}
      </div>`;
  }

  /** Puts a drawing in the viewport, and makes a button of each box. */
  private hang({ name }: Sheet, { svg }: Drawing): void {
    if (this.shown?.name !== name) this.viewport.fit();
    if (this.shown?.svg !== svg) this.viewport.show(pictureOf(svg));
    this.shown = { name, svg };
    const { boxes } = this;
    for (const type of this.album.types) {
      const box = boxes.get(type.id);
      if (!box) continue;
      box.tabIndex = 0;
      box.setAttribute('role', 'button');
      box.onclick = () => this.choose(type.id);
      box.onkeydown = (event) => {
        if (event.key !== 'Enter' && event.key !== ' ') return;
        event.preventDefault();
        this.choose(type.id);
      };
    }
  }

  private highlight(matches: readonly Match[]): void {
    const { boxes } = this;
    const { element } = this.viewport;
    const box = boxes.get(this.chosen ?? '');
    markOnly(
      element,
      'found',
      matches.map(({ type }) => boxes.get(type.id)),
    );
    markOnly(
      element,
      'lit',
      box ? [box, ...arrowsIn(element, box), ...arrowsIn(element, undefined, box)] : [],
    );
  }

  /** The sheet on show if it has this type, or else the one that tells most about it. */
  private sheetWith(id: string): Sheet | undefined {
    const sheets = this.album.sheets.filter(({ boxes }) => Object.hasOwn(boxes, id));
    const fullest = sheets.toSorted((a, b) => (b.boxes[id] ?? 0) - (a.boxes[id] ?? 0))[0];
    return sheets.find((sheet) => sheet === this.sheet) ?? fullest;
  }

  private goTo(id: string): void {
    location.hash = this.sheetWith(id)?.name ?? '';
    this.choose(id);
    const box = this.boxes.get(id);
    if (box) this.viewport.centre(box);
  }

  private choose(id: string): void {
    this.chosen = id;
    this.render();
    this.host.querySelector<HTMLElement>('#source-title')?.focus();
    const first = this.host.querySelector<HTMLElement>('.listing .own');
    first?.parentElement?.scrollTo({ top: first.offsetTop - first.offsetHeight * 4 });
  }

  private close(): void {
    if (this.chosen === undefined) return;
    const box = this.boxes.get(this.chosen);
    this.chosen = undefined;
    this.render();
    (box ?? this.viewport.element).focus();
  }
}
