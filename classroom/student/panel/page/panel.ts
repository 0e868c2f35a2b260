// The panel beside a game: its frame and its tabs. A shadow root keeps its styles and the lab's apart.
import { html, nothing, render, type TemplateResult } from 'lit-html';
import '../../../../framework/machinery/sketch/arcade.css';
import { assignmentView } from './assignment.ts';
import { diagramsView, placeLiveStates } from './diagrams.ts';
import { editedFilesView } from './edited-files.ts';
import { focusGame, momentView, setFrozen } from './game.ts';
import { handInView } from './hand-in.ts';
import { lessonView } from './lesson.ts';
import { memory, remember } from './memory.ts';
import { News } from './news.ts';
import { nextStepView } from './next-step.ts';
import { objectsView } from './objects.ts';
import type { PanelHost } from './panel-host.ts';
import './panel.css';
import { scoreView } from './score.ts';
import type { Context } from './tab.ts';

const OBJECTS_MS = 100;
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

const element = document.querySelector('arcade-panel') ?? document.body;
const root = element.attachShadow({ mode: 'open' });
// A page has one panel, and `showPanel` sets these.
let host: PanelHost;
let news: News;
let styles: string;
/** Until the reader scrolls, the tab is put back where it was, as its parts arrive. */
let wantedScroll = memory.scrolls?.[currentTab().id];

function currentTab(): (typeof TABS)[number] {
  return TABS.find(({ id }) => id === memory.tab) ?? NEXT_STEP;
}

function isOpen(): boolean {
  return document.documentElement.classList.contains('with-panel');
}

function goTo(tab: string): void {
  remember({ tab });
  wantedScroll = memory.scrolls?.[tab] ?? 0;
  redraw();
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
    if (clicks > 0 && BESIDE_PLAY.includes(id)) focusGame();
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

function redraw(): void {
  const { state, trouble } = news;
  const { id, view } = currentTab();
  const context = state && { state, host, news, redraw, choose, goTo };
  const keepScroll = ({ target }: { target: HTMLElement }): void => {
    if (wantedScroll === undefined) {
      remember({ scrolls: { ...memory.scrolls, [id]: target.scrollTop } });
    }
  };
  const letGo = { handleEvent: () => (wantedScroll = undefined), passive: true };
  const away = arcadePanel.isAlone
    ? html`<a class="button" href=${arcadePanel.home}>Game</a>`
    : html`<button aria-label="Hide the panel" @click=${() => arcadePanel.setOpen(false)}>
        Hide
      </button>`;
  render(
    html`<style>
        ${styles}
      </style>
      <aside aria-label="Your work">
        <div class="top">${tabsView()} ${away}</div>
        ${trouble ? html`<p class="notice problem" role="alert">${trouble}</p>` : nothing}
        ${context ? [scoreView(context), editedFilesView(context)] : nothing} ${momentView(host)}
        <div
          id="tab"
          class=${id}
          role="tabpanel"
          aria-labelledby="tab-${id}"
          tabindex="0"
          @scroll=${keepScroll}
          @wheel=${letGo}
          @pointerdown=${letGo}
          @keydown=${letGo}
        >
          ${context && isOpen() ? view(context) : nothing}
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
  [host, news, styles] = [itsHost, new News(itsHost, redraw), css];
  element.addEventListener('keydown', keepKey);
  document.addEventListener('visibilitychange', follow);
  addEventListener('live-states', redraw);
  addEventListener('panel-toggle', () => {
    follow();
    if (isOpen()) return root.querySelector<HTMLElement>('[aria-selected=true]')?.focus();
    // With the panel gone, nothing would say why the game stands still.
    setFrozen(false);
    focusGame();
  });
  setInterval(
    () => isOpen() && !document.hidden && memory.tab === 'objects' && redraw(),
    OBJECTS_MS,
  );
  if (!isOpen()) setFrozen(false);
  follow();
}
