// The panel beside a game: its frame and its tabs. A shadow root keeps its styles and the lab's apart.
import { html, noChange, nothing, render, type TemplateResult } from 'lit-html';
import '../../../../framework/machinery/sketch/arcade.css';
import type { PanelState } from '../panel-data.ts';
import { assignmentView } from './assignment.ts';
import { diagramsView, placeLiveStates } from './diagrams.ts';
import { editedFilesView } from './edited-files.ts';
import { gameNoticeView } from './game.ts';
import type { GameStatus } from './game-probe.ts';
import { handInView } from './hand-in.ts';
import { lessonView } from './lesson.ts';
import { memory, remember, type Memory } from './memory.ts';
import { News } from './news.ts';
import { nextStepView } from './next-step.ts';
import { objectsView } from './objects.ts';
import { isOpen, setOpen } from './open-or-shut.ts';
import type { PanelHost } from './panel-host.ts';
import './panel.css';
import { scoreView } from './score.ts';
import type { Context } from './tab.ts';

const LOOK_MS = 100;
const NEXT_STEP = {
  id: 'next',
  title: 'Next step',
  view: (context: Context): unknown =>
    (context.state.lab.isLesson ? lessonView : nextStepView)(context),
};
const TABS = [
  NEXT_STEP,
  { id: 'assignment', title: 'Assignment', view: assignmentView },
  { id: 'objects', title: 'Objects', view: objectsView },
  { id: 'diagrams', title: 'Diagrams', view: diagramsView },
  { id: 'hand-in', title: 'Hand in', view: handInView },
];
/** Under these tabs, one goes on playing. */
const BESIDE_PLAY = ['objects', 'diagrams'];

// A page has one panel, and `showPanel` sets these.
let element: HTMLElement;
let root: ShadowRoot;
let host: PanelHost;
let news: News;
let styles: string;
/** Until the reader scrolls, the tab is put back where it was, as its parts arrive. */
let wantedScroll: number | undefined;
let gameStatus: GameStatus | undefined;
/** The id of the check that the tab shows, unless the student has asked for something since. */
let shownCheck: string | undefined;

function currentTab(): (typeof TABS)[number] {
  return TABS.find(({ id }) => id === memory.tab) ?? NEXT_STEP;
}

function goTo(tab: string): void {
  wantedScroll = memory.scrolls?.[tab] ?? 0;
  redraw({ tab });
}

const choose: Context['choose'] = (chosen) => {
  remember({ chosen, scrolls: { ...memory.scrolls, [NEXT_STEP.id]: 0 } });
  goTo(NEXT_STEP.id);
  follow();
  // The button that was pressed may be gone.
  if (!root.activeElement) root.querySelector<HTMLElement>('#tab')?.focus();
};

function stepThroughTabs(event: KeyboardEvent): void {
  const at = TABS.indexOf(currentTab());
  const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  event.stopPropagation();
  goTo(TABS.at(to % TABS.length)?.id ?? '');
  root.querySelector<HTMLElement>('[aria-selected=true]')?.focus();
}

function tabsView(): TemplateResult {
  const pick = (id: string, { detail: clicks }: MouseEvent): void => {
    goTo(id);
    if (clicks > 0 && BESIDE_PLAY.includes(id)) host.focusGame();
  };
  return html`<div role="tablist" aria-label="Your work" @keydown=${stepThroughTabs}>
    ${TABS.map(
      ({ id, title }) =>
        html`<button
          role="tab"
          id="tab-${id}"
          aria-controls="tab"
          aria-selected=${id === currentTab().id}
          tabindex=${id === currentTab().id ? 0 : -1}
          @click=${(event: MouseEvent) => pick(id, event)}
        >
          ${title}
        </button>`,
    )}
  </div>`;
}

/** Whether a check has yet to say what this tab would show. */
function isWaitedFor({ check, problem, lab, lines, inHand }: PanelState, tab: string): boolean {
  if (problem || (tab !== NEXT_STEP.id && tab !== 'hand-in')) return false;
  const isTelling = lines.some(({ id, isWaiting, failures }) =>
    inHand ? id === inHand && !isWaiting : failures.length > 0,
  );
  return news.isAsking || !(check || (isTelling && tab === NEXT_STEP.id && !lab.isLesson));
}

/** After something that the student has done. */
function redraw(choice?: Memory): void {
  if (choice) remember(choice);
  shownCheck = undefined;
  draw();
  void look();
}

async function look(): Promise<void> {
  const showsObjects = isOpen() && memory.tab === 'objects';
  const before = gameStatus;
  gameStatus = await host.game?.look(showsObjects ? (memory.folds ?? {}) : undefined);
  if (showsObjects || gameStatus?.isFrozen !== before?.isFrozen) draw();
}

function draw(): void {
  const { state, trouble } = news;
  const { id, view } = currentTab();
  element.dataset.tab = id;
  const notice = gameNoticeView(host, !!gameStatus?.isFrozen && !(isOpen() && id === 'objects'));
  const context = state && { state, host, news, gameStatus, redraw, choose, goTo };
  const content = context && isOpen() ? view(context) : nothing;
  // While a student types, the tab keeps its place, and is grey until there is news for it.
  const isOutdated = shownCheck !== undefined && shownCheck !== state?.id;
  const isHeld = isOutdated && state !== undefined && isWaitedFor(state, id);
  if (isOutdated && !isHeld) wantedScroll = memory.scrolls?.[id];
  if (!isHeld) shownCheck = state?.id;
  const keepScroll = ({ target }: { target: HTMLElement }): void => {
    if (wantedScroll === undefined) {
      remember({ scrolls: { ...memory.scrolls, [id]: target.scrollTop } });
    }
  };
  const letGo = { handleEvent: () => (wantedScroll = undefined), passive: true };
  const away = host.gameAddress
    ? html`<a class="button" href=${host.gameAddress}>Game</a>`
    : html`<button aria-label="Hide the panel" @click=${() => setOpen(false)}>Hide</button>`;
  render(
    html`<style>
        ${styles}
      </style>
      ${isOpen() || notice === nothing ? nothing : html`<aside aria-label="The game">${notice}</aside>`}
      <aside aria-label="Your work" ?hidden=${!isOpen()}>
        <div class="top">${tabsView()} ${away}</div>
        ${trouble ? html`<p class="notice problem" role="alert">${trouble}</p>` : nothing}
        ${context ? [scoreView(context), editedFilesView(context)] : nothing}
        ${isOpen() ? notice : nothing}
        <div
          id="tab"
          class=${id}
          role="tabpanel"
          aria-labelledby="tab-${id}"
          aria-busy=${isHeld}
          tabindex="0"
          @scroll=${keepScroll}
          @wheel=${letGo}
          @pointerdown=${letGo}
          @keydown=${letGo}
        >
          ${isHeld ? noChange : content}
        </div>
      </aside>`,
    root,
  );
  placeLiveStates(element, isOpen() && root.querySelector('slot') !== null);
  if (wantedScroll !== undefined) root.querySelector('#tab')?.scrollTo({ top: wantedScroll });
}

/** The game hears a key in the panel only under some tabs, and never one that works a control. */
function keepKey(event: Event): void {
  const [target] = event.composedPath();
  const isControls =
    target instanceof HTMLElement &&
    (target.matches('input, select') || /^(Enter| )$/.test((event as KeyboardEvent).key));
  if (isControls || !BESIDE_PLAY.includes(currentTab().id)) event.stopPropagation();
}

function follow(): void {
  news.listen(isOpen() && !document.hidden);
  redraw();
}

/** Fills the page's `<arcade-panel>`. `css` is the text of the stylesheets that are imported here. */
export function showPanel(itsHost: PanelHost, css: string): void {
  [host, news, styles] = [itsHost, new News(itsHost, draw), css];
  element = document.querySelector<HTMLElement>('arcade-panel') ?? document.body;
  root = element.attachShadow({ mode: 'open' });
  wantedScroll = memory.scrolls?.[currentTab().id];
  element.addEventListener('keydown', keepKey);
  document.addEventListener('visibilitychange', follow);
  // Meanwhile a file may have changed that no save tells of, such as the zip.
  addEventListener('focus', follow);
  addEventListener('live-states', draw);
  addEventListener('panel-toggle', () => {
    follow();
    if (isOpen()) root.querySelector<HTMLElement>('[aria-selected=true]')?.focus();
    else host.focusGame();
  });
  setInterval(() => document.hidden || void look(), LOOK_MS);
  follow();
}
