import { codeOf } from '../formats/puzzle-code.ts';
import type { PuzzleInfo } from '../play/puzzle-info.ts';
import { TO } from './addresses.ts';

/** What each entry of the browser's history remembers: the addresses that led to it. */
type Trail = readonly string[];

/** Moves between addresses, so that the browser's back button agrees with the game's own. */
export class Router {
  wentBack = false;
  /** The puzzle that `play` was last given. */
  offered: PuzzleInfo | undefined;
  private depth = this.trail.length;

  constructor(private readonly onArrival: () => void) {
    addEventListener('popstate', () => this.arrive(this.trail.length < this.depth));
    addEventListener('click', (event) => {
      const link = event.target instanceof Element ? event.target.closest('a[href^="#/"]') : null;
      if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      const way = link.getAttribute('data-way');
      this[way === 'back' || way === 'replace' ? way : 'go'](link.getAttribute('href') ?? TO.home);
    });
  }

  get address(): string {
    return location.hash || TO.home;
  }

  /** The address before this one. */
  get from(): string {
    return this.trail.at(-1) ?? TO.home;
  }

  go(address: string): void {
    if (address === this.address) return;
    history.pushState([...this.trail, this.address], '', address);
    this.arrive(false);
  }

  replace(address: string, isBack = false): void {
    history.replaceState(this.trail, '', address);
    this.arrive(isBack);
  }

  /** Returns to an address, through the browser's history if it came from there. */
  back(address: string): void {
    const place = this.trail.lastIndexOf(address);
    if (place < 0) this.replace(address, true);
    else history.go(place - this.trail.length);
  }

  play(info: PuzzleInfo): void {
    this.offered = info;
    this.go(TO.play(codeOf(info.puzzle)));
  }

  private get trail(): Trail {
    return history.state ?? [];
  }

  private arrive(isBack: boolean): void {
    this.wentBack = isBack;
    this.depth = this.trail.length;
    this.onArrival();
  }
}
