import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { TO } from '../app/addresses.ts';
import type { App } from '../app/app.ts';
import type { BoardGame } from '../canvas/board-game.ts';
import type { Pace } from '../canvas/cannons.ts';
import { codeOf, sizeIn } from '../formats/puzzle-code.ts';
import { purse, rankBar } from '../parts/bars.ts';
import { boardLayout } from '../parts/board-layout.ts';
import { gems, icon } from '../parts/icons.ts';
import { share } from '../parts/share.ts';
import { wayOnwards } from '../parts/way-onwards.ts';
import { clock } from '../parts/words.ts';
import type { Playable } from '../play/playable.ts';
import type { WinResult } from '../play/win-result.ts';
import { Screen } from './screen.ts';

/** A finished board, with the card of its win beside it. A reload or a return shows this. */
export class Solved extends Screen {
  readonly name: string = 'solved';
  readonly title: string;
  override readonly pace: Pace = 'still';
  /** What the experience bar shows. */
  protected experience: number;
  private readonly onwards: TemplateResult;

  constructor(
    app: App,
    protected readonly result: WinResult,
    protected readonly board: BoardGame = app.boardFor(finished(result)),
  ) {
    super(app);
    this.title = result.info.title;
    this.experience = result.experienceAfter;
    this.onwards = wayOnwards(app, result.info);
  }

  protected override get parent(): string {
    return this.result.info.parent;
  }

  override enter(): void {
    this.board.finish();
  }

  view(): TemplateResult {
    const { solution, profile } = this.app;
    const { info, ms, experienceBefore } = this.result;
    const code = codeOf(info.puzzle);
    const boast = `I solved this ${sizeIn(code)} Binario puzzle in ${clock(ms)}. Can you?`;
    const rank = solution.rankOf(this.experience);
    const isLevelUp = rank.level > solution.rankOf(experienceBefore).level;
    const panel = html`<section class="card result">
      <h2>
        Solved in ${clock(ms)}
        ${isLevelUp ? keyed(rank.level, html`<b class="level-up">Level up!</b>`) : nothing}
      </h2>
      <p class="rewards" role="status">${this.rewards()}</p>
      ${rankBar(rank)}
      <div class="choices">
        ${this.onwards}
        <a class="button" href=${TO.home} data-way="back">Menu</a>
        <button class="round" aria-label="Share" @click=${() => share(code, boast)}>
          ${icon('share')}
        </button>
      </div>
    </section>`;
    return boardLayout(info, purse(profile.progress.gems), this.board, panel);
  }

  private rewards(): unknown {
    const { ms, earlierMs, gemsGained, experienceBefore, experienceAfter } = this.result;
    if (earlierMs === undefined) {
      return html`<span>+${experienceAfter - experienceBefore} XP</span>${gems(`+${gemsGained}`)}`;
    }
    return ms < earlierMs
      ? `A new best time! It was ${clock(earlierMs)}.`
      : `Your best time is ${clock(earlierMs)}.`;
  }
}

/** A board that takes no more moves. */
function finished({ info, board }: WinResult): Playable {
  return {
    clues: info.puzzle,
    board,
    pencilMarks: new Map(),
    breaches: [],
    spotlight: undefined,
    enter() {},
    cycle() {},
  };
}
