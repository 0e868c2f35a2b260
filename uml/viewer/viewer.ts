import { html, nothing, render, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { live } from 'lit-html/directives/live.js';
import type { Drawing } from '../draw.ts';
import type { ViewerData, ViewerDiagram } from './viewer-data.ts';
import { exportLinks } from './export-links.ts';
import { arrowsIn, boxesIn, markOnly, pictureOf, rowIn } from './picture.ts';
import { labelOf, search, type Match } from './search.ts';
import { sourcePanel, type Edit } from './source-panel.ts';
import { Viewport } from './viewport.ts';
import './viewer.css';

/** The id of a type, and the name of one of its members. */
interface Choice {
  readonly id: string;
  readonly member?: string;
}

/** Shows a project's diagrams, one diagram at a time. The address's `#name` says which. */
export class Viewer {
  private readonly viewport = new Viewport();
  /** The diagrams whose members the reader has switched on or off. */
  private readonly toggled = new Set<string>();
  private query = '';
  private chosen?: Choice;
  private shown?: { name: string; svg: string };

  constructor(
    private readonly host: HTMLElement,
    private data: ViewerData,
    private readonly edit?: Edit,
  ) {
    addEventListener('hashchange', () => this.render());
    host.addEventListener('keydown', ({ key }) => key === 'Escape' && this.close());
    this.render();
  }

  /** Takes newer data, and keeps the reader's place. */
  update(data: ViewerData): void {
    this.data = data;
    this.render();
  }

  private get diagram(): ViewerDiagram | undefined {
    const { diagrams } = this.data;
    return diagrams.find(({ name }) => `#${name}` === location.hash) ?? diagrams[0];
  }

  private get boxes(): Map<string, SVGGElement> {
    return boxesIn(this.viewport.element);
  }

  private render(): void {
    const { diagram, data } = this;
    if (!diagram) return;
    const drawing = (this.toggled.has(diagram.name) && diagram.members?.toggled) || diagram.drawing;
    const matches = search(
      data.types.filter(({ id }) => this.diagramWith(id)),
      this.query,
    );
    const chosen = data.types.find(({ id }) => id === this.chosen?.id);
    render(
      html`${this.tabs(diagram)}
        <div class="pane">
          ${this.tools(diagram, matches)}
          <div class="desk">
            ${this.viewport.element}
            ${chosen ? sourcePanel(chosen, this.chosen?.member, data, () => this.close(), this.edit) : nothing}
          </div>
          <p class="muted">${diagram.caption}</p>
          ${data.notes.map((note) => html`<p class="bad">${note}</p>`)}
          ${guard([diagram, drawing], () => exportLinks(diagram.name, drawing))}
        </div>`,
      this.host,
    );
    this.hang(diagram, drawing);
    this.highlight(matches);
  }

  private tabs(current: ViewerDiagram): TemplateResult {
    return html`<nav class="tabs" aria-label="Diagrams">
      ${this.data.diagrams.map(
        ({ name, title }) =>
          html`<a href="#${name}" aria-current=${name === current.name}>${title}</a>`,
      )}
    </nav>`;
  }

  private tools({ name, members }: ViewerDiagram, matches: readonly Match[]): TemplateResult {
    const type = (event: InputEvent & { target: HTMLInputElement }): void => {
      this.query = event.target.value;
      this.render();
    };
    const toggle = (): void => {
      if (!this.toggled.delete(name)) this.toggled.add(name);
      this.render();
      // The boxes have moved, so the window follows the one that was chosen or found.
      const match = matches.find(({ type: { id } }) => this.boxes.has(id));
      const choice = [this.chosen, match && { id: match.type.id, member: match.member }].find(
        (each) => each && this.boxes.has(each.id),
      );
      if (choice) this.centre(choice);
      else this.begin();
    };
    const submit = (event: Event): void => {
      event.preventDefault();
      if (matches[0]) this.goTo(matches[0]);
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
        ${matches.map(
          (match) => html`<button @click=${() => this.goTo(match)}>${labelOf(match)}</button>`,
        )}
      </div>`;
  }

  /** Puts a drawing in the viewport, and makes a button of each box. */
  private hang({ name }: ViewerDiagram, { svg }: Drawing): void {
    if (this.shown?.svg !== svg) this.viewport.show(pictureOf(svg));
    if (this.shown?.name !== name) this.begin();
    this.shown = { name, svg };
    const { boxes } = this;
    for (const type of this.data.types) {
      const box = boxes.get(type.id);
      if (!box) continue;
      box.tabIndex = 0;
      box.setAttribute('role', 'button');
      box.onclick = () => this.choose({ id: type.id });
      box.onkeydown = (event) => {
        if (event.key !== 'Enter' && event.key !== ' ') return;
        event.preventDefault();
        this.choose({ id: type.id });
      };
    }
  }

  private highlight(matches: readonly Match[]): void {
    const { boxes } = this;
    const { element } = this.viewport;
    const box = boxes.get(this.chosen?.id ?? '');
    markOnly(
      element,
      'found',
      matches.flatMap(({ type, member }) => {
        const found = boxes.get(type.id);
        return [found, member === undefined ? undefined : rowIn(found, member)];
      }),
    );
    markOnly(
      element,
      'lit',
      box ? [box, ...arrowsIn(element, box), ...arrowsIn(element, undefined, box)] : [],
    );
  }

  /** The diagram on show if it tells enough of this type, or else the one that tells most. */
  private diagramWith(id: string, needsMembers = false): ViewerDiagram | undefined {
    const countIn = (diagram?: ViewerDiagram): number => diagram?.boxes[id] ?? 0;
    const diagrams = this.data.diagrams.filter(({ boxes }) => Object.hasOwn(boxes, id));
    const [fullest] = diagrams.toSorted((a, b) => countIn(b) - countIn(a));
    const current = diagrams.find((diagram) => diagram === this.diagram);
    return current && (!needsMembers || countIn(current) === countIn(fullest)) ? current : fullest;
  }

  private goTo({ type: { id }, member }: Match): void {
    const diagram = this.diagramWith(id, member !== undefined);
    if (!diagram) return;
    location.hash = diagram.name;
    if (member !== undefined && diagram.members?.areShown) this.toggled.delete(diagram.name);
    this.choose({ id, member });
  }

  private choose(choice: Choice): void {
    this.chosen = choice;
    this.render();
    this.centre(choice);
    this.host.querySelector<HTMLElement>('#source-title')?.focus({ preventScroll: true });
    // In a narrow window it lies under the diagram.
    this.host.querySelector('.source')?.scrollIntoView({ block: 'nearest' });
    const line = ['.listing .sought', '.listing .own']
      .map((selector) => this.host.querySelector<HTMLElement>(selector))
      .find(Boolean);
    line?.parentElement?.scrollTo({ top: line.offsetTop - line.offsetHeight * 4 });
  }

  private centre({ id, member }: Choice): void {
    const box = this.boxes.get(id);
    if (box) this.viewport.centre(box, member === undefined ? undefined : rowIn(box, member));
  }

  /** A diagram that is too large to read whole opens at its fullest box, or else its busiest. */
  private begin(): void {
    const { element } = this.viewport;
    const hasMembers =
      this.diagram?.members?.areShown === !this.toggled.has(this.diagram?.name ?? '');
    const weightOf = (box: Element): number =>
      hasMembers
        ? box.childElementCount
        : arrowsIn(element, box).length + arrowsIn(element, undefined, box).length;
    this.viewport.begin([...this.boxes.values()].toSorted((a, b) => weightOf(b) - weightOf(a))[0]);
  }

  private close(): void {
    if (this.chosen === undefined) return;
    const box = this.boxes.get(this.chosen.id);
    this.chosen = undefined;
    this.render();
    (box ?? this.viewport.element).focus();
  }
}
