import type { Hint } from '../../contract.ts';
import { codeOf } from '../formats/puzzle-code.ts';
import type { Profile } from '../save/profile.ts';
import type { Bookmark, Save } from '../save/save-format.ts';
import type { GuardedSolution } from '../solution/guarded-solution.ts';
import { adviceFor, type Advice } from './advice.ts';
import type { PuzzleInfo } from './puzzle-info.ts';
import { PlayablePuzzle } from './playable-puzzle.ts';

/** One stretch of play on a puzzle. It keeps the moves, the time and a paid hint in the save. */
export class PuzzleSession {
  readonly playable: PlayablePuzzle;
  readonly code: string;
  advice: Advice | undefined;
  private unsavedMs = 0;
  private moves: readonly string[] = [];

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

  get isHintPaid(): boolean {
    return this.bookmarkIn(this.profile.save).hinted;
  }

  tick(ms: number): void {
    if (this.playable.isReady) this.unsavedMs += ms;
  }

  /** Shows the moves that the save has, which another tab may have added to. */
  catchUp(): void {
    const { moves } = this.bookmarkIn(this.profile.save);
    if (moves.join() === this.moves.join()) return;
    this.moves = moves;
    this.playable.replay(moves);
    this.advise(undefined);
  }

  /** Saves the time. */
  pause(): void {
    if (!this.playable.isWon) this.write(() => ({}));
  }

  reset(): void {
    this.playable.reset();
    this.moves = [];
    this.advise(undefined);
    this.write(() => ({ moves: [] }));
  }

  /** Shows a hint, unless the player can't pay. Until it is followed, asking again is free. */
  buyHint(hint: Hint): void {
    this.profile.update((save) => {
      const bookmark = this.bookmarkIn(save);
      const progress = bookmark.hinted ? save.progress : this.solution.payForHint(save.progress);
      if (progress.gems >= save.progress.gems) return {};
      return { progress, bookmarks: onTop({ ...bookmark, hinted: true }, save) };
    });
    if (this.isHintPaid) this.advise(adviceFor(hint, this.playable.board));
  }

  private keep(moves: readonly string[]): void {
    const isFollowed = this.advice?.isFollowedOn(this.playable.board) ?? false;
    if (isFollowed || !this.advice?.standsOn(this.playable.board)) this.advise(undefined);
    this.moves = [...this.moves, ...moves];
    this.write((bookmark) => ({
      moves: [...bookmark.moves, ...moves],
      hinted: bookmark.hinted && !isFollowed,
    }));
    this.catchUp();
    this.onMove();
  }

  private advise(advice: Advice | undefined): void {
    this.advice = advice;
    this.playable.spotlight = advice;
  }

  private write(change: (bookmark: Bookmark) => Partial<Bookmark>): void {
    if (!this.playable.isReady) return;
    const ms = Math.round(this.unsavedMs);
    this.unsavedMs = 0;
    this.profile.update((save) => {
      const bookmark = this.bookmarkIn(save);
      return { bookmarks: onTop({ ...bookmark, ...change(bookmark), ms: bookmark.ms + ms }, save) };
    });
  }

  private bookmarkIn({ bookmarks }: Save): Bookmark {
    const { title, difficulty, parent } = this.info;
    const blank = { code: this.code, title, difficulty, parent, moves: [], ms: 0, hinted: false };
    return bookmarks.find(({ code }) => code === this.code) ?? blank;
  }
}

/** Puzzles that were only looked at make way, or they would pile up. */
function onTop(bookmark: Bookmark, { bookmarks }: Save): Bookmark[] {
  const others = bookmarks.filter(({ code }) => code !== bookmark.code);
  return [bookmark, ...others.filter(({ moves, hinted }) => moves.length > 0 || hinted)];
}
