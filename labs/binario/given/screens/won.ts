import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { TO } from '../app/addresses.ts';
import type { App } from '../app/app.ts';
import type { BoardGame } from '../canvas/board-game.ts';
import { campaignOf, PACKS } from '../packs/catalogue.ts';
import { sizeIn } from '../formats/puzzle-code.ts';
import { purse, rankBar } from '../parts/bars.ts';
import { gems, icon } from '../parts/icons.ts';
import { share } from '../parts/share.ts';
import { boardLayout } from '../parts/board-layout.ts';
import { clock } from '../parts/words.ts';
import type { PuzzleInfo } from '../play/puzzle-info.ts';
import { claimWin, type WinResult } from '../play/win-result.ts';
import { Screen } from './screen.ts';

/** The wave goes first. Meanwhile the buttons, which came up under the winning finger, ignore it. */
const SETTLING_MS = 900;
const COUNTING_MS = 1200;

/** The finished board stays in view, while the rewards are counted out beside it. */
export class Won extends Screen {
  readonly name = 'won';
  readonly title: string;
  override readonly pace = 'salute';
  private readonly result: WinResult;
  private readonly onwards: TemplateResult;
  private readonly firstLevel: number;
  private level: number;
  private experience: number;
  private elapsedMs = 0;

  constructor(
    app: App,
    private readonly info: PuzzleInfo,
    private readonly board: BoardGame,
    ms: number,
  ) {
    super(app);
    this.title = info.title;
    this.result = claimWin(info, ms, app.profile, app.solution);
    this.experience = this.result.before.experience;
    this.firstLevel = app.solution.rankOf(this.experience).level;
    this.level = this.firstLevel;
    this.onwards = this.wayOnwards();
  }

  protected override get parent(): string {
    return this.info.parent;
  }

  override enter(): void {
    this.board.celebrate();
    this.app.sound('win');
  }

  override tick(ms: number): void {
    const wasSettling = this.elapsedMs < SETTLING_MS;
    this.elapsedMs += ms;
    if (this.elapsedMs < SETTLING_MS) return;
    const { before, after } = this.result;
    const share = this.app.services.reducedMotion
      ? 1
      : Math.min(1, (this.elapsedMs - SETTLING_MS) / COUNTING_MS);
    const experience = Math.round(
      before.experience + share * (after.experience - before.experience),
    );
    if (experience === this.experience && !wasSettling) return;

    const { level } = this.app.solution.rankOf(experience);
    if (level > this.level) this.app.sound('levelUp');
    [this.experience, this.level] = [experience, level];
    this.app.refresh();
  }

  view(): TemplateResult {
    const { solution, profile } = this.app;
    const { code, ms } = this.result;
    const boast = `I solved this ${sizeIn(code)} Binario puzzle in ${clock(ms)}. Can you?`;
    const levelUp = html`<b class="level-up">Level up!</b>`;
    const panel = html`<section
      class="card result ${this.elapsedMs < SETTLING_MS ? 'settling' : ''}"
    >
      <h2>
        Solved in ${clock(ms)}
        ${this.level > this.firstLevel ? keyed(this.level, levelUp) : nothing}
      </h2>
      <p class="rewards" role="status">${this.rewards()}</p>
      ${rankBar(solution.rankOf(this.experience))}
      <div class="choices">
        ${this.onwards}
        <a class="button" href=${TO.home} data-way="back">Menu</a>
        <button class="round" aria-label="Share" @click=${() => share(code, boast)}>
          ${icon('share')}
        </button>
      </div>
    </section>`;
    return boardLayout(this.info, purse(profile.progress.gems), this.board, panel);
  }

  private rewards(): unknown {
    const { code, ms, before, after } = this.result;
    const earlierMs = before.bestMs[code];
    if (earlierMs === undefined) {
      return html`<span>+${after.experience - before.experience} XP</span
        >${gems(`+${after.gems - before.gems}`)}`;
    }
    return ms < earlierMs
      ? `A new best time! It was ${clock(earlierMs)}.`
      : `Your best time is ${clock(earlierMs)}.`;
  }

  private wayOnwards(): TemplateResult {
    const { code, after } = this.result;
    const link = (address: string, way: string, label: string): TemplateResult =>
      html`<a class="button primary" href=${address} data-way=${way} data-focus>${label}</a>`;
    const pack = PACKS.find(({ id }) => TO.pack(id) === this.parent);
    const next = pack && this.app.solution.nextPuzzle(after, campaignOf(pack), code);
    if (next) return link(TO.play(next), 'replace', 'Next puzzle');
    if (pack || this.parent === TO.home) return link(TO.modes, 'back', 'Campaigns');
    return link(this.parent, 'back', 'More puzzles');
  }
}
