// A student's page at the desk: the review page, with the means to decide and to move on.
import { html, nothing, type TemplateResult } from 'lit-html';
import { CALM_MS } from '../../../../framework/machinery/sketch/calm.ts';
import type { DesignReport } from '../../../diagrams/design/design-report.ts';
import { designView } from '../../../diagrams/design/design-view.ts';
import { pageData } from '../../../grader/pages/page-data.ts';
import type { Talk } from '../../questions/talk.ts';
import { menuView } from '../../reports/pages/menu.ts';
import { ReviewPage, VIEWS } from '../../reports/pages/review-page.ts';
import { withGrade, type Exhibit, type ReviewPart } from '../../reports/report-data.ts';
import { PAPERWORK } from '../../results/outcome.ts';
import type { DeskReviewData } from '../desk-data.ts';
import { fetchJson } from './connection.ts';
import { commentForm, focusOpenLine, goTo, lineForm, remarkButton } from './forms.ts';
import { listenToKeys } from './keys.ts';
import { Marking, type Target } from './marking.ts';
import { decisionsView, lateView, REMARK_KEYS, remarksView, standingView } from './panel.ts';
import { talkView } from './talk-view.ts';
import { hasUnsavedText } from './unsaved.ts';

const KEYS = {
  'N, P': 'The next student, and the previous',
  D: 'Done, and on to the next',
  L: 'The first line to decide',
  C: 'Comment or adjust',
  [`1–${REMARK_KEYS}`]: 'Give a remark, or take it back',
  U: 'Undo your last decision here',
  'V, B': 'The next view, and the one before',
  Q: 'The queue',
  Esc: 'Leave a field',
};

const MAKING_QUESTIONS =
  'Changing lines of their code, and playing each change. This can take a minute…';

const data = pageData<DeskReviewData>();
const marking = new Marking(data, show);
const page = new ReviewPage(data, {
  header,
  panel,
  inLine: (part, id) => lineForm(marking, part, id),
  inRow: (part, id) =>
    html`<button class="quiet" aria-label="Set ${id}" @click=${() => ask(part, id)}>Set</button>`,
  belowTable: (part) =>
    html`<p class="row">
      ${Object.entries(data.penalties[part.lab] ?? {})
        .filter(([, most]) => most > 0)
        .map(
          ([id]) =>
            html`<button class="quiet" @click=${() => ask(part, id)}>
              Set what the ${PAPERWORK[id]} costs
            </button>`,
        )}
    </p>`,
  chooseLine({ lab }, place) {
    const key = JSON.stringify([lab, place.path, place.line]);
    commenting.set(key, { lab, place });
    show();
    const form = document.querySelector(`[data-under="${CSS.escape(key)}"] form`);
    if (form) goTo(form);
  },
  underLine,
  design,
  talk,
  comparisonAddress: ({ lab }) => addressOf('compare', lab),
});

const stored: string[] = JSON.parse(sessionStorage.getItem('queue') ?? '[]');
const queue = stored.includes(data.file) ? stored : data.queue;
const place = queue.indexOf(data.file);
sessionStorage.setItem('queue', JSON.stringify(queue));

/** The lab that the panel's comments and remarks are for. */
let chosenLab = page.parts.at(-1)?.lab ?? '';
/** On a narrow screen, the panel is a bar below the work until it is opened. */
let isPanelOpen = false;
/** The lines of source whose forms are open. */
const commenting = new Map<string, Target>();
/** What has been asked of the server, by its address: the answer, or words in its place. */
const fetched = new Map<string, unknown>();

function show(): void {
  const parts = page.review.parts.map((part) => {
    const grade = marking.state.parts.find(({ lab }) => lab === part.lab);
    const drawn = fetched.get(addressOf('diagrams', part.lab));
    const diagrams = Array.isArray(drawn)
      ? (drawn as Exhibit[])
      : part.diagrams.map((diagram) => ({
          ...diagram,
          problem: typeof drawn === 'string' ? drawn : 'Drawing…',
        }));
    return { ...(grade && !marking.isOutdated ? withGrade(part, grade) : part), diagrams };
  });
  page.review = { ...data, parts };
  page.show();
}

function addressOf(what: string, lab: string): string {
  return `../${what}/${encodeURIComponent(data.file)}/${encodeURIComponent(lab)}`;
}

async function load(address: string, meanwhile: string): Promise<void> {
  if (fetched.has(address)) return;
  fetched.set(address, meanwhile);
  queueMicrotask(show);
  fetched.set(address, await fetchJson(address).catch(({ message }) => message));
  show();
}

function design({ lab, diagrams, diagramSummary }: ReviewPart): unknown {
  if (diagrams.some(({ text }) => text !== undefined)) {
    void load(addressOf('diagrams', lab), 'Drawing…');
  }
  const address = addressOf('design', lab);
  const report = fetched.get(address) as DesignReport | string | undefined;
  if (typeof report === 'object') {
    return html`${designView(report)}
      <h3>As handed in</h3>`;
  }
  return html`<p>${diagramSummary}</p>
    <p>
      ${report ?? html`<button @click=${() => load(address, 'Reading the code…')}>Set the diagram beside the code</button>`}
    </p>`;
}

function talk(part: ReviewPart): unknown {
  const address = addressOf('talk', part.lab);
  const made = fetched.get(address) as Talk | string | undefined;
  if (typeof made === 'object') {
    const lines = part.lines.filter(({ isManual, isPrivate }) => isManual && !isPrivate);
    return html`${talkView(part, made)}
      ${lines.map(
        ({ id, title, earned, points }) =>
          html`<div class="card item">
            <b>${title}</b> ${part.unmarked.includes(id) ? nothing : `${earned} / ${points}`}
            ${lineForm(marking, part, id)}
          </div>`,
      )}
      <p class="muted">
        Nothing here is kept, or changes the grade. Put your verdict in
        ${lines.length > 0 ? 'a line above, or in ' : ''}a comment.
      </p>`;
  }
  const make = (): Promise<void> => {
    fetched.delete(address);
    return load(address, MAKING_QUESTIONS);
  };
  return html`<p>
      A few questions about this student's own code, for a five-minute talk. Their answers stay
      hidden until you open them.
    </p>
    <p role="status" class="words">${made}</p>
    ${made === MAKING_QUESTIONS ? nothing : html`<button class="primary" @click=${make}>Make questions</button>`}`;
}

function underLine({ lab }: ReviewPart, path: string, line: number): unknown {
  const key = JSON.stringify([lab, path, line]);
  const target = commenting.get(key);
  if (!target) return nothing;
  const close = (): void => {
    commenting.delete(key);
    show();
  };
  // A remark leaves the form open if it has words of its own to save.
  const closeIfEmpty = (): unknown =>
    document.querySelector<HTMLTextAreaElement>(`[data-under="${CSS.escape(key)}"] textarea`)
      ?.value || close();
  return html`<div class="card" data-under=${key}>
    ${commentForm(marking, target, `Comment on line ${line}`, close)}
    <div class="row">
      ${marking.state.remarks.map(({ id }) => remarkButton(marking, id, target, undefined, closeIfEmpty))}
    </div>
  </div>`;
}

function ask(part: ReviewPart, id: string): void {
  page.ask(part, [id]);
  show();
  const form = document.querySelector(`[data-sets="${CSS.escape(`${part.lab}/${id}`)}"]`);
  if (form) goTo(form);
}

/** Past either end of the queue is the class's page. Nobody moves on from a decision that failed. */
async function go(steps: number): Promise<void> {
  if (!(await marking.connection.settled())) return;
  const file = queue[place + steps];
  location.href = file === undefined ? '../index.html' : `${encodeURIComponent(file)}.html#grade`;
}

async function finish(): Promise<void> {
  // A press this soon after the page opened was meant for the student before.
  if (performance.now() < CALM_MS) return;
  await marking.save(() => marking.done(page.parts));
  await go(1);
}

function turnView(steps: number): void {
  location.hash = VIEWS.at((VIEWS.indexOf(page.view) + steps) % VIEWS.length)?.toLowerCase() ?? '';
}

function header(): TemplateResult {
  return html`<div class="row">
    <button @click=${() => go(-1)}>Previous <kbd>P</kbd></button>
    <span class="muted">${place + 1} of ${queue.length}</span>
    <button @click=${() => go(1)}>Next <kbd>N</kbd></button>
    <button class="primary" @click=${finish}>Done <kbd>D</kbd></button>
  </div>`;
}

function openPanel(isOpen: boolean): void {
  isPanelOpen = isOpen;
  show();
}

function panel(): TemplateResult {
  const { parts } = page;
  const choose = (lab: string): void => {
    chosenLab = lab;
    show();
  };
  const labs = parts.map(({ lab }) => lab);
  const titleOf = (id: string): string | undefined => parts.find(({ lab }) => lab === id)?.title;
  return html`<aside aria-label="Marking" class=${isPanelOpen ? 'open' : 'shut'}>
    <div class="alerts">
      ${
        marking.isOutdated
          ? html`<p class="card problem" role="alert">
              This student has been graded again.
              <button @click=${() => location.reload()}>Show the new work</button>
            </p>`
          : marking.connection.problemView()
      }
    </div>
    <p class="who">
      <span class="muted">Marking as ${marking.state.marker}</span>
      ${marking.connection.statusView()}
      <button class="opener" aria-expanded=${isPanelOpen} @click=${() => openPanel(!isPanelOpen)}>
        ${isPanelOpen ? 'Hide panel' : 'Show panel'}
      </button>
    </p>
    ${lateView(data)} ${parts.map((part) => standingView(marking, part))}
    ${labs.length > 1 ? menuView('Comments and remarks are for', labs, chosenLab, choose, titleOf) : nothing}
    ${commentForm(marking, { lab: chosenLab }, 'Comment')} ${remarksView(marking, chosenLab)}
    ${decisionsView(marking, parts)}
    <details>
      <summary>Keys</summary>
      <dl class="keys">
        ${Object.entries(KEYS).map(
          ([key, does]) =>
            html`<dt><kbd>${key}</kbd></dt>
              <dd>${does}</dd>`,
        )}
      </dl>
    </details>
  </aside>`;
}

/** These keys may be meant for a game that has lost the focus. */
function unlessPlaying(action: () => unknown): () => unknown {
  return () => document.querySelector('iframe') ?? action();
}

const remarkKeys = Array.from({ length: REMARK_KEYS }, (_, index) => {
  const toggle = (): unknown =>
    marking.save(() => {
      const remark = marking.state.remarks[index];
      return remark ? marking.toggleRemark(remark.id, { lab: chosenLab }) : [];
    });
  return [index + 1, unlessPlaying(toggle)];
});
listenToKeys({
  ...Object.fromEntries(remarkKeys),
  n: () => go(1),
  j: () => go(1),
  p: unlessPlaying(() => go(-1)),
  k: () => go(-1),
  q: () => go(Infinity),
  d: unlessPlaying(finish),
  v: () => turnView(1),
  b: () => turnView(-1),
  u: unlessPlaying(() => marking.save(() => marking.undoLast())),
  c() {
    openPanel(true);
    document.querySelector<HTMLElement>('aside .comment-form textarea')?.focus();
  },
  l() {
    if (page.view !== 'Grade') history.pushState(null, '', '#grade');
    openPanel(false);
    focusOpenLine(marking);
  },
});
addEventListener('beforeunload', (event) => {
  if (hasUnsavedText()) event.preventDefault();
});
page.open();
