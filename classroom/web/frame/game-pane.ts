import { html, nothing, render } from 'lit-html';
import { belongsToPage } from '../../../framework/machinery/sketch/keyboard.ts';
import { withPlaces } from '../../grader/pages/place-view.ts';
import type { Visit } from '../../grader/pages/whole-page.ts';
import { hasPage, type Lab } from '../../project/lab-value.ts';
import { messageOf } from '../../project/user-error.ts';
import { memory } from '../../student/panel/page/memory.ts';
import { setOpen } from '../../student/panel/page/open-or-shut.ts';
import { fetchPublished } from '../course.ts';
import type { Game } from '../checker/game-code.ts';
import type { GameSaves } from './game-saves.ts';
import { GameScreen } from './game-screen.ts';
import type { LiveStatesPane } from './live-states-pane.ts';
import { FILES, type Report } from './messages.ts';
import { Printout } from './printout.ts';

/** The latest game that builds, with what it prints. A new one is drawn before the old one goes. */
export class GamePane {
  readonly element = document.createElement('section');
  /** The newest, which may still be behind an older one. */
  screen?: GameScreen;
  private shown?: GameScreen;
  private readonly screens = document.createElement('div');
  private readonly printout = new Printout();
  private game?: Game;
  private visits?: Visit[];
  private problem?: string;
  private texts?: [page: string, p5: string];
  private builds = 0;

  constructor(
    private readonly lab: Lab,
    private readonly saves: GameSaves,
    private readonly states: LiveStatesPane,
  ) {
    this.element.className = 'game-pane';
    this.element.setAttribute('aria-label', 'Your game');
    this.screens.className = 'game-screens';
    this.draw();
  }

  /** For a key that the panel has no use for. */
  readonly passKey = (event: KeyboardEvent): void => {
    if (event.type === 'keydown' && belongsToPage(event)) return;
    const { type, key, code, repeat } = event;
    void this.screen?.controls.hearKey(type, { key, code, repeat });
  };

  /** An edit that changes nothing in the game, such as one to the README, leaves it running. */
  async show(built: Promise<Game>): Promise<void> {
    const turn = ++this.builds;
    try {
      const [game, texts] = await Promise.all([built, this.texts ?? this.fetchTexts()]);
      if (turn !== this.builds) return;
      const isSame = isSameGame(game, this.game);
      [this.game, this.texts, this.problem] = [game, texts, undefined];
      this.printout.follow(game);
      if (!isSame) this.restart();
    } catch (error) {
      if (turn === this.builds) this.problem = messageOf(error);
    }
    this.draw();
  }

  restart(): void {
    if (!this.game || !this.texts) return;
    const { game, visits } = this;
    const [page, p5] = this.texts;
    const start = { game, p5, saves: this.saves.read(), visits, moment: memory.moment };
    if (this.screen !== this.shown) this.screen?.remove();
    const screen = new GameScreen(page, start, (report) => {
      if (screen === this.screen || report.kind === 'saved') this.hear(report);
    });
    this.screen = screen;
    this.printout.clear();
    // A browser draws no frame that is hidden, so the new one lies under the old.
    this.screens.prepend(screen.element);
    this.states.follow(screen);
    void screen.drawn.then(() => {
      if (screen !== this.screen) return;
      this.shown?.remove();
      this.shown = screen;
    });
  }

  private async fetchTexts(): Promise<[string, string]> {
    if (!hasPage(this.lab)) throw new Error('This lab has no page to play.');
    const textOf = async (name: string): Promise<string> => (await fetchPublished(name)).text();
    return Promise.all([textOf(FILES.gamePage(this.lab.id)), textOf(FILES.p5)]);
  }

  private hear(report: Report): void {
    if (report.kind === 'printed') this.printout.add(report.printed);
    if (report.kind === 'saved') this.saves.write(report.key, report.text);
    if (report.kind === 'visited') this.visits = report.visits;
    if (report.kind === 'has states') this.states.offer();
    if (report.kind === 'lit') this.states.light(report.name, report.lights);
  }

  private draw(): void {
    const { game, problem } = this;
    const heading = game ? 'This is your last game that built.' : 'There is no game yet.';
    const notice = html`<p class="game-problem"><b>${heading}</b> ${withPlaces(problem)}</p>`;
    render(
      html`<div class="game-tools">
          <button ?disabled=${!game} @click=${() => this.restart()}>Restart the game</button>
          <button class="show-panel" @click=${() => setOpen(true)}>Check my work</button>
        </div>
        <div class="game-room">
          ${game || problem ? nothing : html`<p class="muted">Building your game…</p>`}
          ${this.screens} ${problem ? notice : nothing}
        </div>
        ${this.printout.element}`,
      this.element,
    );
  }
}

function isSameGame(game: Game, other?: Game): boolean {
  const partsOf = ({ code, assets }: Game): string[] => [
    code,
    ...assets.flatMap(({ name, url }) => [name, url]),
  ];
  const [parts, others] = [partsOf(game), other ? partsOf(other) : []];
  return parts.length === others.length && parts.every((part, at) => part === others[at]);
}
