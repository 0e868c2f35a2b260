// The class's page at the desk: whose queue to show, sharing the class out, and Export.
import { html, nothing, type TemplateResult } from 'lit-html';
import { pageData } from '../../../grader/pages/page-data.ts';
import { ClassPage } from '../../reports/pages/class-page.ts';
import { menuView } from '../../reports/pages/menu.ts';
import { reviewAddress } from '../../reports/pages/queue.ts';
import { inQueueOrder, isWaiting, stageOf, type Row } from '../../reports/report-data.ts';
import type { ClassState, Draft } from '../desk-data.ts';
import { Connection } from './connection.ts';
import { listenToKeys } from './keys.ts';

const OLD_NOTES = 'These notes are older than the latest decisions. Export brings them up to date.';

const data = pageData<ClassState>();
const page = new ClassPage(data, { header, top, chosen, overQueue, overNotes });
const connection = new Connection('state', data, show);
/** Empty for everyone. */
const choice: Record<'section' | 'marker', string> = JSON.parse(
  sessionStorage.getItem('choice') ?? '{ "section": "", "marker": "" }',
);

function show(): void {
  page.data = connection.state;
  // A student's page goes by this order, which then stays as it is while the marker works through it.
  sessionStorage.setItem('queue', JSON.stringify(queue().map(({ file }) => file)));
  sessionStorage.setItem('choice', JSON.stringify(choice));
  page.show();
}

function markersOf({ assigned, markers = [] }: Row): readonly string[] {
  return assigned === undefined ? markers : [assigned, ...markers];
}

function chosen(rows: readonly Row[]): Row[] {
  const { section, marker } = choice;
  return rows.filter(
    (row) => (!section || row.section === section) && (!marker || markersOf(row).includes(marker)),
  );
}

function queue(): Row[] {
  return inQueueOrder(chosen(connection.state.rows));
}

function start(): void {
  const [first] = queue();
  if (first) location.href = reviewAddress(first);
}

function header(): TemplateResult {
  return html`${connection.statusView()}
    <span class="muted">Marking as ${connection.state.marker}</span>`;
}

async function exportAll(): Promise<void> {
  const words = { address: 'export', doing: 'Exporting…', done: 'Exported' };
  if (await connection.send(() => ({}), words)) {
    document.querySelector('#notes')?.scrollIntoView({ block: 'nearest' });
  }
}

function top(): TemplateResult {
  const { rows, files, isExported, isHalfDone } = connection.state;
  const why = isHalfDone
    ? 'The last export has not finished, so there is nothing to upload.'
    : "There are decisions that the files don't have yet.";
  const waiting = rows.filter(isWaiting).length;
  return html`${connection.problemView()}
    <section class="card row" id="export">
      <button class=${isExported ? '' : 'primary'} @click=${exportAll}>Export</button>
      <span>
        ${rows.length - waiting} of ${rows.length} grades are ready.
        ${isExported ? 'The files are up to date:' : html`<b class="held">${why}</b>`}
      </span>
      ${isExported ? files.map((name) => html`<a href=${name} download>${name}</a>`) : nothing}
    </section>`;
}

function overNotes(): unknown {
  return connection.state.isExported ? nothing : html`<p><b class="held">${OLD_NOTES}</b></p>`;
}

function overQueue(): TemplateResult {
  const { rows } = connection.state;
  const own = queue();
  const done = own.filter((row) => stageOf(row) === 'done').length;
  return html`<div class="row">
      <button class="primary" ?disabled=${own.length === 0} @click=${start}>
        Start marking <kbd>N</kbd>
      </button>
      ${menu(
        'Section',
        'section',
        rows.flatMap(({ section }) => section || []),
      )}
      ${menu('Marker', 'marker', rows.flatMap(markersOf))}
      <span class="muted">${done} of ${own.length} done</span>
    </div>
    <details class="share">
      <summary>Share these ${own.length} among markers</summary>
      <form class="row" @submit=${share}>
        <label
          >Their names, as in <code>--as</code>, with commas between
          <input type="text" name="names" required
        /></label>
        <button>Share</button>
      </form>
    </details>`;
}

function menu(label: string, key: keyof typeof choice, values: readonly string[]): unknown {
  const options = [...new Set([...values, choice[key]])].filter(Boolean).toSorted();
  if (options.length === 0) return nothing;
  const choose = (value: string): void => {
    choice[key] = value;
    show();
  };
  return menuView(label, ['', ...options], choice[key], choose, (value) => value || 'All');
}

/** They are dealt out in the order of the queue, so that each marker gets as many holds. */
function share(event: SubmitEvent & { target: HTMLFormElement }): void {
  event.preventDefault();
  const typed = event.target.querySelector('input')?.value.normalize('NFC') ?? '';
  const names = [...new Set(typed.split(',').map((name) => name.trim()))].filter(Boolean);
  const ids = queue().map(({ id }) => id);
  const decisions = names.map((marker, turn): Draft => ({
    kind: 'assign',
    marker,
    students: ids.filter((_, place) => place % names.length === turn),
  }));
  void connection.send(() => (names.length > 0 ? { decisions } : undefined));
}

listenToKeys({ n: start, j: start });
show();
