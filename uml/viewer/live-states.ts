import type { LiveDiagram } from './viewer-data.ts';
import { arrowsIn, boxesIn, pictureOf, READABLE } from './picture.ts';
import './lit.css';

const SVG = 'http://www.w3.org/2000/svg';

/** A state as a running game has it: its class, that one's superclasses, and its name. */
export interface Seen {
  readonly classes: readonly string[];
  readonly name: string;
}

/** One running machine. `owner` tells it from others of its kind, and is otherwise empty. */
export interface Light {
  readonly owner: string;
  readonly now: Seen;
  readonly before?: Seen;
}

/** A state diagram that lights the current state, and the arrow that led to it. */
export class LiveStates {
  readonly element = document.createElement('figure');
  private readonly caption = document.createElement('figcaption');
  /** A picture that can't be read whole scrolls in it, and follows the light. */
  private readonly paper = document.createElement('div');
  private readonly boxes: ReadonlyMap<string, SVGGElement>;
  /** By the ids of their ends. They are looked up beforehand, since `show` runs in a game's frame. */
  private readonly arrows = new Map<string, Element[]>();
  private readonly tags = document.createElementNS(SVG, 'g');
  private shown?: string;
  private lit: readonly Element[] = [];

  constructor(private readonly diagram: LiveDiagram) {
    const picture = pictureOf(diagram.svg);
    this.boxes = boxesIn(picture);
    for (const from of this.boxes.values()) {
      for (const to of this.boxes.values()) {
        this.arrows.set(`${from.id} ${to.id}`, arrowsIn(picture, from, to));
      }
    }
    picture.setAttribute('role', 'img');
    picture.setAttribute('aria-label', `The states of ${diagram.name}`);
    picture.append(this.tags);
    const { width, height } = picture.viewBox.baseVal;
    picture.style.minWidth = `${READABLE * width}px`;
    picture.style.minHeight = `${READABLE * height}px`;
    Object.assign(this.paper, { className: 'paper', tabIndex: 0 }).append(picture);
    new ResizeObserver(() => this.reveal()).observe(this.paper);
    this.element.append(this.caption, this.paper);
    this.show([]);
  }

  has(state: Seen): boolean {
    return this.boxOf(state) !== undefined;
  }

  /** One light for each machine that is running. A state with no box lights nothing. */
  show(lights: readonly Light[]): void {
    const key = JSON.stringify(lights);
    if (key === this.shown) return;
    this.shown = key;
    for (const part of this.lit) part.classList.remove('lit');
    this.lit = lights.flatMap(({ now, before }) => {
      const box = this.boxOf(now);
      const arrows = this.arrows.get(`${before && this.boxOf(before)?.id} ${box?.id}`) ?? [];
      return box ? [box, ...arrows] : [];
    });
    for (const part of this.lit) part.classList.add('lit');
    this.tags.replaceChildren(
      ...[...this.boxes.values()].flatMap((box) => this.tagOf(box, lights)),
    );
    const states = lights.map(({ owner, now }) => (owner ? `${now.name} (${owner})` : now.name));
    this.caption.textContent = `${this.diagram.name}: ${states.join(', ') || 'not running'}`;
    requestAnimationFrame(() => this.reveal());
  }

  private reveal(): void {
    const box = this.lit[0]?.getBoundingClientRect();
    const { left, right, top, bottom } = this.paper.getBoundingClientRect();
    if (
      !box ||
      (box.left >= left && box.right <= right && box.top >= top && box.bottom <= bottom)
    ) {
      return;
    }
    this.paper.scrollBy(
      (box.left + box.right - left - right) / 2,
      (box.top + box.bottom - top - bottom) / 2,
    );
  }

  /** A built site shortens the names of classes, and then only the state's own name tells. */
  private boxOf({ classes: [own], name }: Seen): SVGGElement | undefined {
    const { states } = this.diagram;
    const byClass = states.filter(({ classes }) => classes.includes(own ?? ''));
    const byName = (byClass.length > 0 ? byClass : states).filter((state) => state.name === name);
    const [state, rival] = byClass.length === 1 ? byClass : byName;
    return state && !rival ? this.boxes.get(state.types[0]) : undefined;
  }

  /** Writes above a box whose state it is. */
  private tagOf(box: SVGGElement, lights: readonly Light[]): Element[] {
    const owners = lights.filter(({ owner, now }) => owner && this.boxOf(now) === box);
    const frame = box.querySelector('rect');
    if (owners.length === 0 || !frame) return [];
    const tag = document.createElementNS(SVG, 'text');
    tag.textContent = owners.map(({ owner }) => owner).join(', ');
    tag.setAttribute('class', 'owner');
    tag.setAttribute('x', String(frame.x.baseVal.value));
    tag.setAttribute('y', String(frame.y.baseVal.value - 5));
    return [tag];
  }
}
