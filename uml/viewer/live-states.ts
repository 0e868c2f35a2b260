import type { LiveDiagram } from './viewer-data.ts';
import { arrowsIn, boxesIn, pictureOf } from './picture.ts';
import './lit.css';

/** A state diagram that lights the current state, and the arrow that led to it. */
export class LiveStates {
  readonly element = document.createElement('figure');
  private readonly caption = document.createElement('figcaption');
  private readonly boxes: ReadonlyMap<string, SVGGElement>;
  /** By the ids of their ends. They are looked up beforehand, since `enter` runs in a game's frame. */
  private readonly arrows = new Map<string, Element[]>();
  private current?: SVGGElement;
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
    this.caption.textContent = `${diagram.name}: not started`;
    this.element.append(this.caption, picture);
  }

  has(name: string): boolean {
    return this.diagram.states.some((state) => state.name === name);
  }

  enter(name: string): void {
    const id = this.diagram.states.find((state) => state.name === name)?.types[0];
    const box = this.boxes.get(id ?? '');
    const arrows = this.arrows.get(`${this.current?.id} ${box?.id}`) ?? [];
    for (const part of this.lit) part.classList.remove('lit');
    this.lit = box ? [box, ...arrows] : [];
    for (const part of this.lit) part.classList.add('lit');
    this.caption.textContent = `${this.diagram.name}: ${name}`;
    this.current = box;
  }
}
