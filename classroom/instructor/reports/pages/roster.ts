import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { ClassLab, Row, RowPart } from '../report-data.ts';
import { reviewAddress } from './queue.ts';

type Filter = (row: Row) => boolean;

const isHeld: Filter = ({ parts }) => parts.some(({ holds }) => holds.length > 0);
const isOverridden: Filter = ({ parts }) => parts.some((part) => part.isOverridden);

const ORDERS: Record<string, (a: Row, b: Row) => number> = {
  Name: () => 0,
  'Lowest score': (a, b) => (a.total ?? -1) - (b.total ?? -1),
  'Highest score': (a, b) => (b.total ?? -1) - (a.total ?? -1),
};

/** The table of students, which can be searched, filtered and sorted. */
export class Roster {
  private readonly filters = new Map<string, Filter>([
    ['Everyone', () => true],
    ['Late', ({ isLate }) => isLate],
    ['Held', isHeld],
    ['Overridden', isOverridden],
  ]);
  private readonly choice = { search: '', filter: 'Everyone', order: 'Name' };

  constructor(
    private readonly labs: readonly ClassLab[],
    private readonly rows: readonly Row[],
    private readonly onChange: () => void,
  ) {}

  showThoseWhoLost(lab: number, line: string): void {
    const filter = `Lost ${line}`;
    this.filters.set(
      filter,
      ({ parts }) => parts[lab]?.status === 'graded' && parts[lab].lost.includes(line),
    );
    Object.assign(this.choice, { search: '', filter });
    this.onChange();
  }

  view(): TemplateResult {
    const { labs, rows, choice } = this;
    const shown = rows
      .filter((row) => this.filters.get(choice.filter)?.(row))
      .filter(({ name, id }) => folded(`${name} ${id}`).includes(folded(choice.search.trim())))
      .toSorted(ORDERS[choice.order]);
    const scores = labs.length > 1 ? [...labs.map(({ title }) => title), 'Total'] : ['Score'];
    return html`<section id="students">
      <h2>Students</h2>
      <div class="row">
        <label
          >Find <input type="search" .value=${live(choice.search)} @input=${this.setter('search')}
        /></label>
        ${this.menu('Show', 'filter', [...this.filters.keys()])}
        ${this.menu('Sort by', 'order', Object.keys(ORDERS))}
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

  private menu(label: string, key: 'filter' | 'order', options: readonly string[]): TemplateResult {
    return html`<label
      >${label}
      <select @change=${this.setter(key)}>
        ${options.map((option) => html`<option .selected=${live(option === this.choice[key])}>${option}</option>`)}
      </select></label
    >`;
  }

  private setter(key: keyof Roster['choice']): (event: { target: HTMLInputElement }) => void {
    return ({ target }) => {
      this.choice[key] = target.value;
      this.onChange();
    };
  }
}

function rowView(row: Row): TemplateResult {
  const tag = (isSo: boolean, text: string, kind = ''): TemplateResult | typeof nothing =>
    isSo ? html`<span class="tag ${kind}">${text}</span>` : nothing;
  return html`<tr>
    <th scope="row">
      ${row.name} ${row.id === row.name ? nothing : html`<code class="muted">${row.id}</code>`}
      ${tag(row.isLate, 'Late')} ${tag(isHeld(row), '⚑ Held', 'held')}
      ${tag(isOverridden(row), '✎ Override')}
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
