import { codeOf } from '../formats/puzzle-code.ts';
import type { PuzzleInfo } from '../play/puzzle-info.ts';
import type { WinResult } from '../play/win-result.ts';
import { TO } from './addresses.ts';

/** What each entry of the browser's history remembers, through a reload too. */
interface Visit {
  /** The addresses that led to it. */
  readonly trail?: readonly string[];
  /** The puzzle that `play` was given. */
  readonly info?: PuzzleInfo;
  /** The win that it ended in. */
  readonly win?: WinResult;
}

/** Moves between addresses, so that the browser's back button agrees with the game's own. */
export class Router {
  wentBack = false;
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

  /** Without what a message or a mail program has put after it, such as a full stop. */
  get address(): string {
    return /^#\/[\w/+-]*/.exec(location.hash)?.[0] ?? TO.home;
  }

  /** The address before this one. */
  get from(): string {
    return this.trail.at(-1) ?? TO.home;
  }

  get visit(): Visit {
    return history.state ?? {};
  }

  go(address: string, info?: PuzzleInfo): void {
    if (address === this.address) return;
    history.pushState({ trail: [...this.trail, this.address], info }, '', address);
    this.arrive(false);
  }

  replace(address: string, isBack = false): void {
    history.replaceState({ trail: this.trail }, '', address);
    this.arrive(isBack);
  }

  /** Returns to an address, through the browser's history if it came from there. */
  back(address: string): void {
    const place = this.trail.lastIndexOf(address);
    if (place < 0) this.replace(address, true);
    else history.go(place - this.trail.length);
  }

  play(info: PuzzleInfo): void {
    this.go(TO.play(codeOf(info.puzzle)), info);
  }

  /** From now on, a reload or a return to this visit shows the win. */
  remember(win: WinResult): void {
    history.replaceState({ trail: this.trail, win }, '');
  }

  /** Opens the present address anew. */
  reopen(): void {
    this.arrive(false);
  }

  private get trail(): readonly string[] {
    return this.visit.trail ?? [];
  }

  private arrive(isBack: boolean): void {
    this.wentBack = isBack;
    this.depth = this.trail.length;
    this.onArrival();
  }
}
