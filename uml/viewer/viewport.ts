import Panzoom, { type PanzoomObject } from '@panzoom/panzoom';
import { READABLE } from './picture.ts';

const KEY_PAN_PX = 60;
/** A pointer that moves further than this between down and up has dragged, not clicked. */
const CLICK_SLACK_PX = 5;
const MARGIN_PX = 12;
const ARROWS: Partial<Record<string, readonly [number, number]>> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** A window on to a picture, which pointer, wheel and keys can pan and zoom. At scale 1 it fits. */
export class Viewport {
  readonly element = document.createElement('div');
  private readonly paper = document.createElement('div');
  private panzoom?: PanzoomObject;
  private waiting?: (panzoom: PanzoomObject) => void;

  constructor() {
    const { element } = this;
    element.className = 'viewport';
    element.tabIndex = 0;
    element.setAttribute('role', 'group');
    element.setAttribute('aria-label', 'Diagram. The arrow keys pan, + and - zoom, and 0 fits.');
    element.append(this.paper);
    element.addEventListener('wheel', (event) => this.panzoom?.zoomWithWheel(event));
    element.addEventListener('keydown', (event) => this.press(event));
    element.addEventListener('focusin', ({ target }) => {
      if (target instanceof SVGElement && target.matches(':focus-visible')) this.reveal(target);
    });

    let down = { x: 0, y: 0 };
    element.addEventListener('pointerdown', (event) => (down = event));
    const swallowDrag = (event: MouseEvent): void => {
      const moved = Math.hypot(event.x - down.x, event.y - down.y);
      if (event.detail > 0 && moved > CLICK_SLACK_PX) event.stopPropagation();
    };
    element.addEventListener('click', swallowDrag, { capture: true });
  }

  /** Keeps the pan and zoom. The element must be in the page by now. */
  show(picture: SVGSVGElement): void {
    picture.style.maxWidth = `${picture.viewBox.baseVal.width * 1.25}px`;
    this.paper.replaceChildren(picture);
    this.panzoom ??= Panzoom(this.paper, {
      canvas: true,
      cursor: 'grab',
      minScale: 0.5,
      maxScale: 100,
      overflow: 'clip',
    });
  }

  fit(): void {
    this.panzoom?.reset({ animate: false });
  }

  zoom(direction: 1 | -1): void {
    this.panzoom?.[direction > 0 ? 'zoomIn' : 'zoomOut']({ animate: false });
  }

  /** Shows the whole picture if it can be read so, or else the part that has this box. */
  begin(box: Element | undefined): void {
    this.fit();
    this.whenPainted((panzoom) => {
      const picture = this.paper.querySelector('svg > g');
      if (!box || !picture || this.size >= READABLE) return;
      const factor = READABLE / this.size;
      const [whole, frame] = [
        picture.getBoundingClientRect(),
        this.element.getBoundingClientRect(),
      ];
      const part = box.getBoundingClientRect();
      // The window stays within the picture, so that none of it is wasted.
      const middle = (from: 'left' | 'top', length: 'width' | 'height'): number => {
        const half = Math.min(whole[length], (frame[length] - 2 * MARGIN_PX) / factor) / 2;
        const wanted = part[from] + Math.min(part[length] / 2, half);
        return Math.min(Math.max(wanted, whole[from] + half), whole[from] + whole[length] - half);
      };
      this.panTo(new DOMRect(middle('left', 'width'), middle('top', 'height')));
      panzoom.zoom(panzoom.getScale() * factor, { animate: false });
    });
  }

  /** Brings a box to the middle, at a size at which it can be read. Of a large one, it is that row. */
  centre(box: Element, row: Element | null = box.querySelector('text')): void {
    this.whenPainted((panzoom) => {
      const factor = Math.max(1, 1 / this.size);
      const { clientWidth, clientHeight } = this.element;
      const [width, height] = [clientWidth, clientHeight].map(
        (px) => (px - 2 * MARGIN_PX) / factor,
      ) as [number, number];
      const part = box.getBoundingClientRect();
      const line = (row ?? box).getBoundingClientRect();
      const top = Math.max(part.top, Math.min(line.top - height / 2, part.bottom - height));
      this.panTo(
        new DOMRect(part.left, top, Math.min(part.width, width), Math.min(part.height, height)),
      );
      panzoom.zoom(panzoom.getScale() * factor, { animate: false });
    });
  }

  /** How large the picture is shown: 1 is its own size. */
  private get size(): number {
    const group = this.paper.querySelector<SVGGElement>('svg > g');
    return group ? group.getBoundingClientRect().width / group.getBBox().width : 1;
  }

  private reveal(box: Element): void {
    this.whenPainted(() => {
      const [inner, outer] = [box.getBoundingClientRect(), this.element.getBoundingClientRect()];
      const isAcross = inner.left >= outer.left && inner.right <= outer.right;
      if (!isAcross || inner.top < outer.top || inner.bottom > outer.bottom) this.panTo(inner);
    });
  }

  /**
   * Panzoom sets its first place after a timeout, and moves the picture at the next frame. So
   * measuring waits for both. The last wish wins.
   */
  private whenPainted(work: (panzoom: PanzoomObject) => void): void {
    this.waiting = work;
    const run = (): void => {
      if (this.panzoom && this.waiting === work) work(this.panzoom);
    };
    setTimeout(() => requestAnimationFrame(run));
  }

  private panTo(inner: DOMRect): void {
    const outer = this.element.getBoundingClientRect();
    this.panBy(
      (outer.left + outer.right - inner.left - inner.right) / 2,
      (outer.top + outer.bottom - inner.top - inner.bottom) / 2,
    );
  }

  private panBy(x: number, y: number): void {
    const scale = this.panzoom?.getScale() ?? 1;
    this.panzoom?.pan(x / scale, y / scale, { relative: true });
  }

  private press(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey) return;
    const arrow = ARROWS[key];
    if (arrow) this.panBy(arrow[0] * KEY_PAN_PX, arrow[1] * KEY_PAN_PX);
    else if (key === '+' || key === '=') this.zoom(1);
    else if (key === '-') this.zoom(-1);
    else if (key === '0') this.fit();
    else return;
    event.preventDefault();
  }
}
