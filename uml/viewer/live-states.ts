import type { StateSheet } from './album.ts';
import { arrowsIn, boxesIn, markOnly, pictureOf } from './picture.ts';
import './lit.css';

/** A state diagram that lights the current state, and the arrow that led to it. */
export class LiveStates {
  readonly element = document.createElement('figure');
  private readonly caption = document.createElement('figcaption');
  private readonly picture: SVGSVGElement;
  private current?: SVGGElement;

  constructor(private readonly sheet: StateSheet) {
    this.picture = pictureOf(sheet.svg);
    this.picture.setAttribute('role', 'img');
    this.picture.setAttribute('aria-label', `The states of ${sheet.name}`);
    this.caption.textContent = `${sheet.name}: not started`;
    this.element.append(this.caption, this.picture);
  }

  has(name: string): boolean {
    return this.sheet.states.some((state) => state.name === name);
  }

  enter(name: string): void {
    const id = this.sheet.states.find((state) => state.name === name)?.types[0];
    const box = boxesIn(this.picture).get(id ?? '');
    const arrows = this.current && box ? arrowsIn(this.picture, this.current, box) : [];
    markOnly(this.picture, 'lit', [box, ...arrows]);
    this.caption.textContent = `${this.sheet.name}: ${name}`;
    this.current = box;
  }
}
