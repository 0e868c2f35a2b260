import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { ClassLab, Row, RowPart } from '../report-data.ts';
import { menuView } from './menu.ts';
import { reviewAddress } from './queue.ts';

type Filter = (row: Row) => boolean;

const isHeld: Filter = ({ parts }) => parts.some(({ holds }) => holds.length > 0);
const isUnmarked: Filter = ({ parts }) => parts.some(({ unmarked }) => unmarked.length > 0);
const isOverridden: Filter = ({ parts }) => parts.some((part) => part.isOverridden);

const ORDERS: Record<string, (a: Row, b: Row) => number> = {
  Name: () => 0,
  'Lowest score': (a, b) => (a.total ?? -1) - (b.total ?? -1),
  'Highest score': (a, b) => (b.total ?? -1) - (a.total ?? -1),
};

const FILTERS: Record<string, Filter> = {
  Everyone: () => true,
  Late: ({ isLate }) => isLate,
  Held: isHeld,
  'Not marked': isUnmarked,
  Overridden: isOverridden,
};

interface Choice {
  readonly search: string;
  readonly filter: string;
  readonly order: string;
  /** The line whose losers were last asked for, and the index of its lab. */
  readonly lost?: { readonly lab: number; readonly line: string };
}

/** The table of students, which can be searched, filtered and sorted. */
export class Roster {
  /** It is kept with the page's place in the history, so Back finds the table as it was left. */
  private choice: Choice = history.state ?? { search: '', filter: 'Everyone', order: 'Name' };

  constructor(private readonly onChange: () => void) {
    // A link within the page makes a new place in the history.
    addEventListener('hashchange', () => this.choose({}));
  }

  showThoseWhoLost(lab: number, line: string): void {
    this.choose({ search: '', filter: `Lost ${line}`, lost: { lab, line } });
  }

  view(labs: readonly ClassLab[], rows: readonly Row[]): TemplateResult {
    const { choice } = this;
    const { lost } = choice;
    const filters = { ...FILTERS };
    if (lost) {
      filters[`Lost ${lost.line}`] = ({ parts: { [lost.lab]: part } }) =>
        part?.status === 'graded' && Object.hasOwn(part.lost, lost.line);
    }
    const shown = rows
      .filter((row) => filters[choice.filter]?.(row))
      .filter(({ name, id }) => folded(`${name} ${id}`).includes(folded(choice.search.trim())))
      .toSorted(ORDERS[choice.order]);
    const scores = labs.length > 1 ? [...labs.map(({ title }) => title), 'Total'] : ['Score'];
    return html`<section id="students">
      <h2>Students</h2>
      <div class="row">
        <label
          >Find
          <input
            type="search"
            autocomplete="off"
            .value=${live(choice.search)}
            @input=${({ target }: { target: HTMLInputElement }) => this.choose({ search: target.value })}
        /></label>
        ${menuView('Show', Object.keys(filters), choice.filter, (filter) => this.choose({ filter }))}
        ${menuView('Sort by', Object.keys(ORDERS), choice.order, (order) => this.choose({ order }))}
        <span class="muted" role="status"
          >${shown.length} of ${rows.length}, ${shown.filter(({ isLate }) => isLate).length}
          late</span
        >
      </div>
      <table>
        <thead>
          <tr>
            <th>Student</th>
            ${scores.map((title) => html`<th class="number">${title}</th>`)}
            <th>Open</th>
          </tr>
        </thead>
        <tbody>
          ${shown.map(rowView)}
        </tbody>
      </table>
    </section>`;
  }

  private choose(change: Partial<Choice>): void {
    this.choice = { ...this.choice, ...change };
    history.replaceState(this.choice, '');
    this.onChange();
  }
}

function rowView(row: Row): TemplateResult {
  const tag = (isSo: boolean, text: string, kind = ''): TemplateResult | typeof nothing =>
    isSo ? html`<span class="tag ${kind}">${text}</span>` : nothing;
  return html`<tr>
    <th scope="row">
      ${row.name} ${row.id === row.name ? nothing : html`<code class="muted">${row.id}</code>`}
      ${tag(row.isLate, row.lateBy ? `Late by ${row.lateBy}` : 'Late', 'late')}
      ${tag(isHeld(row), '⚑ Held', 'held')} ${tag(isUnmarked(row), 'Not marked', 'held')}
      ${tag(isOverridden(row), '✎ Override')}
      ${row.markers?.length ? html`<small class="muted">marked by ${row.markers.join(', ')}</small>` : nothing}
    </th>
    ${row.parts.map(scoreView)}
    ${row.parts.length > 1 ? html`<td class="number"><b>${row.total ?? '–'}</b></td>` : nothing}
    <td class="links">
      <a href="reports/${encodeURIComponent(row.file)}.html">Report</a>
      <a href=${reviewAddress(row)}>README</a>
      ${['Source', 'Diagram', 'Play'].map((view) => html`<a href=${reviewAddress(row, view.toLowerCase())}>${view}</a> `)}
    </td>
  </tr>`;
}

function scoreView({ score, tier, isAbsent }: RowPart): TemplateResult {
  return html`<td class="number">
    ${tier ? html`<small class="muted tier">tier ${tier}</small>` : nothing}
    <b>${isAbsent ? '–' : (score ?? '–')}</b>
  </td>`;
}

/** So that 'zoe' finds Zoë. */
function folded(text: string): string {
  return text.normalize('NFD').replaceAll(/\p{M}/gu, '').toLowerCase();
}
