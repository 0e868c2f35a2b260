// The game and the panel, beside an editor. Here the browser itself is the panel's host.
import { html, render } from 'lit-html';
import { onLostFocus } from '../../../framework/machinery/sketch/lost-focus.ts';
import { openPlacesWith, type OpenPlace } from '../../grader/pages/place-view.ts';
import type { Lab } from '../../project/lab-value.ts';
import '../../site/diagram-pages/diagrams.css';
import { isFinishedBy } from '../../student/lesson-data.ts';
import { LiveCheck } from '../../student/panel/live-check.ts';
import { keepMemoryAt, memory } from '../../student/panel/page/memory.ts';
import { makeRoom } from '../../student/panel/page/open-or-shut.ts';
import type { PanelHost } from '../../student/panel/page/panel-host.ts';
import type { Answers, TestName } from '../../student/panel/panel-data.ts';
import { BrowserWorkplace, type Surroundings } from '../checker/browser-workplace.ts';
import { fetchPublished, publishedUrl, type Course } from '../course.ts';
import { GamePane } from './game-pane.ts';
import { GameSaves } from './game-saves.ts';
import './lab-frame.css';
import { LiveStatesPane } from './live-states-pane.ts';
import { FILES } from './messages.ts';
import { ViewerSource } from './viewer-source.ts';

/** The check begins after this long with no key. */
const PAUSE_MS = 250;
/** The game follows the score, which it would slow down, but waits no longer than this for it. */
const GAME_WAIT_MS = 1000;

export interface LabFrameOptions extends Surroundings {
  readonly course: Course;
  readonly lab: Lab;
  /** Takes a path like 'labs/noverlap/src/index.ts' or 'framework/index.ts'. */
  readonly onOpen: OpenPlace;
  /** Called whenever a check finds a lesson finished. */
  onFinished(): void;
}

/** A page has one. Its element fills its parent, and must be put in the page at once. */
export class LabFrame {
  readonly element = Object.assign(document.createElement('div'), { className: 'lab-frame' });
  private readonly workplace: BrowserWorkplace;
  private readonly check: LiveCheck;
  private readonly pane: GamePane;
  private readonly viewer: ViewerSource;
  private readonly host: PanelHost;
  private pause?: ReturnType<typeof setTimeout>;
  /** There is none unless a game is waiting for the score. */
  private gameWait?: ReturnType<typeof setTimeout>;

  constructor(options: LabFrameOptions) {
    const { course, lab, onOpen } = options;
    const keyOf = (name: string): string => `pattern-arcade:${course.id}:${name} ${lab.id}`;
    keepMemoryAt(keyOf('panel'));
    const workplace = new BrowserWorkplace(course, lab, options);
    const states = new LiveStatesPane(() => workplace.draw('states'));
    const pane = new GamePane(lab, new GameSaves(keyOf('saves')), states);
    this.workplace = workplace;
    this.pane = pane;
    this.check = new LiveCheck(workplace);
    this.viewer = new ViewerSource(lab.id, () => workplace.draw('viewer'), onOpen);
    this.host = {
      get game() {
        return pane.screen?.controls;
      },
      diagramsAddress: this.viewer.address,
      follow: ({ onState, chosenLine }) =>
        this.check.follow((state) => {
          if (lab.lesson && state.check && isFinishedBy(state.check)) options.onFinished();
          if (this.gameWait && (state.check || state.problem)) this.showGame();
          onState(state);
        }, chosenLine),
      ask: <Job extends keyof Answers>(job: Job, name?: TestName) =>
        this.check.answer(job, name) as Promise<Answers[Job]>,
      focusGame: () => pane.screen?.focus(),
      restartGame: () => pane.restart(),
      download: () => workplace.download(),
    };

    openPlacesWith(onOpen);
    makeRoom(memory.isOpen ?? true);
    render(
      html`<div @keydown=${pane.passKey} @keyup=${pane.passKey}>
          ${pane.element}<arcade-panel></arcade-panel>
        </div>
        <div hidden>${states.element}</div>`,
      this.element,
    );
    const leave = (): void => void pane.screen?.controls.leave();
    onLostFocus(leave);
    addEventListener('focusin', (event) => event.composedPath().includes(this.element) || leave());
    void this.showPanel();
    this.showGame();
  }

  /** Call it whenever the student's files have changed. */
  outdate(): void {
    // A check of earlier work would only be in the way of the typing.
    this.check.outdate();
    this.endWaits();
    this.pause = setTimeout(() => this.catchUp(), PAUSE_MS);
  }

  private catchUp(): void {
    if (!this.check.isFollowed) return this.showGame();
    this.check.catchUp();
    this.gameWait = setTimeout(() => this.showGame(), GAME_WAIT_MS);
  }

  private showGame(): void {
    this.endWaits();
    void this.pane.show(this.workplace.game());
    this.viewer.outdate();
  }

  private endWaits(): void {
    clearTimeout(this.pause);
    clearTimeout(this.gameWait);
    this.gameWait = undefined;
  }

  /** It is a script of its own, since its styles are for its shadow root and not for the page. */
  private async showPanel(): Promise<void> {
    const [{ showPanel }, styles] = await Promise.all([
      import(publishedUrl(FILES.panel).href) as Promise<
        typeof import('../../student/panel/page/panel.ts')
      >,
      fetchPublished(FILES.panelStyles).then((response) => response.text()),
    ]);
    showPanel(this.host, styles.replaceAll(':root', ':host'));
  }
}
