// The game and the panel, beside an editor. Here the browser itself is the panel's host.
import { html, render } from 'lit-html';
import { onLostFocus } from '../../../framework/machinery/sketch/lost-focus.ts';
import { openPlacesWith, type OpenPlace } from '../../grader/pages/place-view.ts';
import type { Files } from '../../grader/submissions/files.ts';
import type { Lab } from '../../project/lab-value.ts';
import '../../site/diagram-pages/diagrams.css';
import { isFinishedBy, type CourseStep } from '../../student/lesson-data.ts';
import { LiveCheck } from '../../student/panel/live-check.ts';
import { memoryAt } from '../../student/panel/page/memory.ts';
import { makeRoom } from '../../student/panel/page/open-or-shut.ts';
import type { PanelHost } from '../../student/panel/page/panel-host.ts';
import type { Answers, TestName } from '../../student/panel/panel-data.ts';
import { BrowserWorkplace } from '../checker/browser-workplace.ts';
import { fetchPublished, publishedUrl, type Course } from '../course.ts';
import { downloadZip } from '../download.ts';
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

export interface LabFrameOptions {
  readonly course: Course;
  readonly lab: Lab;
  steps(this: void): readonly CourseStep[];
  /** Each like 'labs/noverlap/src/index.ts:3: ...'. */
  typeErrors(this: void): Promise<readonly string[]>;
  /** Takes a path like 'labs/noverlap/src/index.ts' or 'framework/index.ts'. */
  readonly onOpen: OpenPlace;
  /** Called whenever a check finds a lesson finished. */
  onFinished(): void;
  /** Called whenever the zip to hand in has been downloaded. */
  onPacked(): void;
}

/** It fills its parent, and a page has one. */
export class LabFrame {
  private readonly workplace: BrowserWorkplace;
  private readonly check: LiveCheck;
  private readonly pane: GamePane;
  private readonly viewer: ViewerSource;
  private readonly host: PanelHost;
  private pause?: ReturnType<typeof setTimeout>;
  /** There is none unless a game is waiting for the score. */
  private gameWait?: ReturnType<typeof setTimeout>;
  private zip?: { readonly name: string; readonly bytes: Uint8Array };

  constructor(
    parent: HTMLElement,
    private files: Files,
    private readonly options: LabFrameOptions,
  ) {
    const { course, lab, steps, typeErrors, onOpen } = options;
    const keyOf = (name: string): string => `pattern-arcade:${course.id}:${name} ${lab.id}`;
    const kept = memoryAt(keyOf('panel'));
    const workplace = new BrowserWorkplace(course, lab, {
      files: () => this.files,
      steps,
      typeErrors,
      onPacked: (name, bytes) => {
        this.zip = { name, bytes };
        this.download();
      },
    });
    const states = new LiveStatesPane(() => workplace.stateDiagrams());
    const pane = new GamePane(lab, kept, new GameSaves(keyOf('saves')), states);
    this.workplace = workplace;
    this.pane = pane;
    this.check = new LiveCheck(workplace);
    this.viewer = new ViewerSource(lab.id, () => workplace.viewerData(), onOpen);
    this.host = {
      kept,
      get game() {
        return pane.link;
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
      restartGame: () => pane.restart(),
      download: () => this.download(),
    };

    openPlacesWith(onOpen);
    makeRoom(kept.memory.isOpen ?? true);
    const element = Object.assign(document.createElement('div'), { className: 'lab-frame' });
    render(
      html`<div @keydown=${pane.passKey} @keyup=${pane.passKey}>
          ${pane.element}<arcade-panel></arcade-panel>
        </div>
        <div hidden>${states.element}</div>`,
      parent.appendChild(element),
    );
    const leave = (): void => void pane.screen?.controls.leave();
    onLostFocus(leave);
    addEventListener('focusin', (event) => event.composedPath().includes(element) || leave());
    void this.showPanel();
    this.showGame();
  }

  /** Takes all of the student's files of this lab and of those that it builds on. */
  update(files: Files): void {
    this.files = files;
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

  private download(): void {
    if (!this.zip) return;
    downloadZip(this.zip.name, this.zip.bytes);
    this.options.onPacked();
  }
}
