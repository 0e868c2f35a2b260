import type { Hint } from '../../contract.ts';
import { codeOf } from '../formats/puzzle-code.ts';
import type { Profile } from '../save/profile.ts';
import { isBegun, type Bookmark, type Save } from '../save/save-format.ts';
import type { GuardedSolution } from '../solution/guarded-solution.ts';
import { adviceFor, type Advice } from './advice.ts';
import { boughtOn, freeHint, isFollowed, isOpen, type BoughtHint } from './bought-hints.ts';
import type { PuzzleInfo } from './puzzle-info.ts';
import { PlayablePuzzle } from './playable-puzzle.ts';

/** A puzzle that was reset or only looked at keeps its time, until this many newer ones have. */
const MAX_WITHOUT_MOVES = 500;

type Change = (bookmark: Bookmark) => Partial<Bookmark>;

/** One stretch of play on a puzzle. It keeps the moves, the time and the bought hints in the save. */
export class PuzzleSession {
  readonly playable: PlayablePuzzle;
  readonly code: string;
  advice: Advice | undefined;
  /** Another tab has won this puzzle, and put its bookmark away. */
  isWonElsewhere = false;
  private shown: BoughtHint | undefined;
  private unsavedMs = 0;
  private moves: readonly string[] = [];
  private hasBookmark = false;

  constructor(
    readonly info: PuzzleInfo,
    private readonly profile: Profile,
    private readonly solution: GuardedSolution,
    private readonly onMove: () => void,
  ) {
    this.code = codeOf(info.puzzle);
    this.playable = new PlayablePuzzle(info.puzzle, solution, (moves) => this.keep(moves));
    this.catchUp();
  }

  get ms(): number {
    return Math.round(this.bookmarkIn(this.profile.save).ms + this.unsavedMs);
  }

  get isHintFree(): boolean {
    const { hints, hinted } = this.bookmarkIn(this.profile.save);
    return hinted || hints.some((bought) => isOpen(bought, this.playable.board));
  }

  tick(ms: number): void {
    if (this.playable.isReady) this.unsavedMs += ms;
  }

  /** Shows the moves that the save has, which another tab may have added to. */
  catchUp(): void {
    const { moves } = this.bookmarkIn(this.profile.save);
    const isGone = this.hasBookmark && !this.profile.bookmark(this.code);
    this.isWonElsewhere ||= isGone && this.code in this.profile.progress.bestMs;
    if (this.isWonElsewhere || moves.join() === this.moves.join()) return;
    this.moves = moves;
    this.playable.replay(moves);
    this.putHintAway();
  }

  /** Saves the time. */
  pause(): void {
    if (!this.playable.isWon) this.write(() => ({}));
  }

  reset(): void {
    this.playable.reset();
    this.moves = [];
    this.putHintAway();
    this.write(() => ({ moves: [] }));
  }

  /** Shows `next` or a hint that is still open. Returns false if the player could not pay. */
  buyHint(next: Hint): boolean {
    if (!this.playable.isReady) return false;
    const { board } = this.playable;
    const { hints, hinted } = this.bookmarkIn(this.profile.save);
    const free = freeHint(next, hints, board);
    const bought = boughtOn(board, free ?? next);
    const keep: Change = (bookmark) => ({
      hints: [...bookmark.hints, bought],
      hinted: bookmark.hinted && free !== undefined,
    });
    if (!free && !hinted) {
      if (!this.payFor(keep)) return false;
    } else if (!hints.some(({ hint }) => hint === bought.hint)) {
      this.write(keep);
    }
    this.show(bought);
    return true;
  }

  putHintAway(): void {
    this.show(undefined);
  }

  /** The payment and what it buys are saved together, or neither is. */
  private payFor(change: Change): boolean {
    const { gems } = this.profile.progress;
    this.profile.update((save) => {
      const progress = this.solution.payForHint(save.progress);
      return progress.gems < save.progress.gems ? { progress, ...this.changed(save, change) } : {};
    });
    return this.profile.progress.gems < gems;
  }

  private keep(moves: readonly string[]): void {
    if (this.shown && isFollowed(this.shown, this.playable.board)) this.putHintAway();
    this.moves = [...this.moves, ...moves];
    this.write((bookmark) => ({ moves: [...bookmark.moves, ...moves] }));
    this.catchUp();
    this.onMove();
  }

  private show(bought: BoughtHint | undefined): void {
    this.shown = bought;
    this.advice = bought && adviceFor(bought.hint, this.playable.puzzle);
    this.playable.spotlight = this.advice;
  }

  private write(change: Change): void {
    if (!this.playable.isReady || this.isWonElsewhere) return;
    this.hasBookmark = true;
    const ms = Math.round(this.unsavedMs);
    this.unsavedMs = 0;
    this.profile.update((save) =>
      this.changed(save, (bookmark) => ({ ...change(bookmark), ms: bookmark.ms + ms })),
    );
  }

  private changed(save: Save, change: Change): Pick<Save, 'bookmarks'> {
    const bookmark = this.bookmarkIn(save);
    return { bookmarks: onTop({ ...bookmark, ...change(bookmark) }, save) };
  }

  private bookmarkIn({ bookmarks }: Save): Bookmark {
    const { title, difficulty, parent } = this.info;
    const blank = { moves: [], ms: 0, hints: [], hinted: false };
    const saved = bookmarks.find(({ code }) => code === this.code);
    return saved ?? { code: this.code, title, difficulty, parent, ...blank };
  }
}

function onTop(bookmark: Bookmark, { bookmarks }: Save): Bookmark[] {
  const all = [bookmark, ...bookmarks.filter(({ code }) => code !== bookmark.code)];
  const oldest = all.filter((each) => !isBegun(each)).slice(MAX_WITHOUT_MOVES);
  return all.filter((each) => !oldest.includes(each));
}
